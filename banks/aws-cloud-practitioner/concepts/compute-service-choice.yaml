id: compute-service-choice
title: Choosing where to run code and containers
summary: >-
  AWS can run an application as functions, containers, queued jobs or a simple virtual server. How long the work lasts,
  and how much the team wants to manage, decide between them.
objectives:
  CLF-C02: ["3.3.2", "3.3.3"]
lesson: |
  A **container** packages an application with everything that it needs, and starts from a file called an **image**.
  **Serverless** means that AWS provisions and patches the servers, so you never handle them.

  ### Containers involve three choices

  1. **Where images are kept.** Amazon Elastic Container Registry (Amazon ECR) stores them. It runs nothing.
  2. **What coordinates the containers.** An **orchestrator** starts, places and scales them. Amazon Elastic Container
     Service (Amazon ECS) is AWS's own. Amazon Elastic Kubernetes Service (Amazon EKS) runs **Kubernetes**, an open
     source orchestrator, so existing Kubernetes tools keep working.
  3. **What they run on.** With Amazon EC2 instances, you choose, patch and scale the servers. With **AWS Fargate**, you
     state the CPU and memory, and AWS supplies the servers.

  ### Other places to run code

  **AWS Lambda** runs a function when an event occurs, such as a file upload or an HTTP request. By default you pay for
  each request and its duration, and nothing in between. An ordinary invocation can last 15 minutes at most.

  **AWS Batch** holds jobs in queues, orders them by priority and dependency, and provisions compute to work through
  them.

  **Amazon Lightsail** sells a virtual server, storage, data transfer and DNS management as one plan with a predictable
  price.

  | The need | The service |
  | --- | --- |
  | Short code that reacts to events | Lambda |
  | Long-running containers, no servers to manage | Fargate |
  | Containers, with control of the servers | Amazon ECS on EC2 |
  | Kubernetes compatibility | Amazon EKS |
  | Many queued jobs that run to completion | AWS Batch |
  | A small site on a simple plan | Lightsail |

  Lambda and Fargate are easily confused, because both are serverless. Ask whether the code wakes for an event and
  finishes quickly, or has to keep running.
sources:
  - title: "Overview of AWS: Compute"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/compute-services.html
    checked: 2026-12-31
  - title: "Overview of AWS: Containers"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/containers.html
    checked: 2026-12-31
  - title: "Decision guide: AWS Fargate or AWS Lambda?"
    url: https://docs.aws.amazon.com/decision-guides/latest/decision-guides/fargate-or-lambda.html
    checked: 2026-12-31
  - title: "Lambda: Quotas"
    url: https://docs.aws.amazon.com/lambda/latest/dg/gettingstarted-limits.html
    checked: 2026-12-31
  - title: "AWS Batch: Components"
    url: https://docs.aws.amazon.com/batch/latest/userguide/batch_components.html
    checked: 2026-12-31
questions:
  - id: receipt-check-on-upload
    title: Running a short script after each upload
    type: single
    difficulty: easy
    stem: >-
      A company has a Python script that validates each receipt uploaded to Amazon S3. The script takes 2 seconds, and
      uploads arrive at random times. The company wants the script to start immediately, with no compute charges between
      uploads and no container images to build. Which AWS service meets these requirements?
    clues:
      - takes 2 seconds
      - no compute charges between uploads
      - no container images to build
    options:
      - id: fargate
        text: AWS Fargate
        why: Everything on Fargate runs as a container, so the team would have to package the script as an image.
      - id: lambda
        text: AWS Lambda
        correct: true
        why: >-
          Amazon S3 can invoke a function directly on each upload. The team supplies only code, and pays only while that
          code runs.
      - id: lightsail
        text: Amazon Lightsail
        why: A virtual server would have to stay up, and be paid for, while it waited for the next receipt.
      - id: batch
        text: AWS Batch
        why: >-
          Jobs run in containers and wait in a queue to be scheduled, which is a poor match for an immediate 2-second
          check.
    quick_answer: Lambda runs short code in response to an event, and charges nothing while it is idle.
    explanation: >-
      AWS Lambda runs code as functions. You upload the code and connect it to an event source, such as an Amazon S3
      bucket, and AWS runs it whenever the event occurs. By default the bill depends on the number of requests and on
      how long each one lasts, so quiet hours cost nothing. A 2-second script is far inside the 15-minute limit of an
      invocation. Fargate also spares the team from managing servers, but it runs containers and needs extra setup to
      react to events. Brief work that an event triggers is the usual sign of Lambda.
    trap: Treating all serverless compute services as interchangeable.
    sources:
      - title: "Decision guide: AWS Fargate or AWS Lambda?"
        url: https://docs.aws.amazon.com/decision-guides/latest/decision-guides/fargate-or-lambda.html
        checked: 2026-12-31
      - title: "Overview of AWS: Compute"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/compute-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: chat-server-open-connections
    title: Hosting a containerized chat server
    type: single
    difficulty: medium
    stem: >-
      A company has packaged a chat server as a container. The server process runs continuously and keeps connections to
      users open for days. The company does not want to choose instance types or patch the operating systems of hosts.
      Which compute option meets these requirements?
    clues:
      - runs continuously
      - does not want to choose instance types or patch
    options:
      - id: ec2
        text: Amazon ECS on self-managed Amazon EC2 instances
        why: >-
          Provisioning, patching and scaling the instances would remain the company's work, which is what it wants to
          avoid.
      - id: lambda
        text: AWS Lambda functions deployed as container images
        why: >-
          An invocation has a time limit, normally 15 minutes, however the function is packaged, so it cannot hold a
          connection for days.
      - id: batch
        text: AWS Batch jobs in a managed compute environment
        why: The service schedules queued work that finishes. It is not designed to keep a server available to users.
      - id: fargate
        text: Amazon ECS tasks on AWS Fargate
        correct: true
        why: Fargate sets no limit on how long a container runs, and AWS provides and maintains the hosts underneath it.
    quick_answer: Fargate runs long-lived containers on servers that AWS manages.
    explanation: >-
      AWS Fargate is serverless compute for containers. The company states how much CPU and memory its container needs,
      and Amazon ECS starts it on capacity that AWS maintains. Two constraints work together here. The wish to avoid
      host management removes self-managed EC2 instances. The process that never ends removes Lambda, because accepting
      a container image does not lift the time limit on a function. When a container must stay running and nobody wants
      to look after servers, choose Fargate. Choose EC2 instances when the team needs control of the hosts.
    trap: Assuming that Lambda can run any container because it accepts container images.
    sources:
      - title: "Decision guide: AWS Fargate or AWS Lambda?"
        url: https://docs.aws.amazon.com/decision-guides/latest/decision-guides/fargate-or-lambda.html
        checked: 2026-12-31
      - title: "Overview of AWS: Compute"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/compute-services.html
        checked: 2026-12-31
      - title: "Lambda: Quotas"
        url: https://docs.aws.amazon.com/lambda/latest/dg/gettingstarted-limits.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: bakery-website-fixed-budget
    title: Hosting a small website at a predictable price
    type: single
    difficulty: easy
    stem: >-
      A bakery wants to run its website on one virtual server. The owner has little cloud experience and wants the
      server, its storage, a data transfer allowance, and DNS management included in one predictable price. Which AWS
      service meets these requirements?
    clues:
      - little cloud experience
      - included in one predictable price
    options:
      - id: lightsail
        text: Amazon Lightsail
        correct: true
        why: >-
          Each plan bundles a virtual server with SSD storage, data transfer, DNS management and a static IP address at
          a set price.
      - id: ec2
        text: Amazon EC2
        why: >-
          Instances come without such a bundle. Storage volumes, data transfer and DNS are set up and billed as separate
          items.
      - id: beanstalk
        text: AWS Elastic Beanstalk
        why: >-
          It automates deployment onto other AWS resources, and the bill follows those resources instead of a single
          plan.
      - id: fargate
        text: AWS Fargate
        why: Billing is by the second for the CPU and memory of containers, and the owner gets no virtual server.
    quick_answer: Lightsail bundles a virtual server and its essentials into a plan with a predictable price.
    explanation: >-
      Amazon Lightsail offers virtual servers to people who want few decisions to make. The customer picks a plan, and
      the plan includes the machine, its disk, data transfer, DNS management and a static IP address. That suits a
      small business that values a known bill above fine control. Amazon EC2 could host the same website, with far
      more choice, but the owner would have to assemble the parts and estimate each charge. Elastic Beanstalk does
      some of that assembly without bundling the price. Look for Lightsail when a scenario combines a small workload,
      a beginner and predictable cost.
    trap: Confusing a service that is easy to deploy to with one that has a bundled price.
    sources:
      - title: "Overview of AWS: Compute"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/compute-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: overnight-genome-analyses
    title: Running thousands of dependent analyses
    type: single
    difficulty: hard
    stem: >-
      A laboratory submits 20,000 containerized analyses each week. Each one computes for about 3 hours without pausing.
      Urgent analyses must go ahead of routine ones, and some cannot start until others have succeeded. Which AWS
      service will schedule this work and provision its compute with the LEAST operational overhead?
    clues:
      - computes for about 3 hours without pausing
      - Urgent analyses must go ahead of routine ones
      - some cannot start until others have succeeded
    options:
      - id: ecs
        text: Amazon ECS
        why: >-
          It can run every one of the containers, but the laboratory would have to build the prioritized queues and
          dependency tracking around it.
      - id: lambda
        text: AWS Lambda
        why: >-
          Three hours of uninterrupted computing is longer than a function invocation can last, and the laboratory
          would have to build its own priority queues.
      - id: batch
        text: AWS Batch
        correct: true
        why: >-
          Job queues with priorities and dependencies between jobs are built in, and the service provisions compute to
          match what is waiting.
      - id: eks
        text: Amazon EKS
        why: The team would need to set up Kubernetes, and then add and operate its own tooling to order the analyses.
    quick_answer: AWS Batch queues, prioritizes and provisions compute for large numbers of jobs.
    explanation: >-
      AWS Batch is for units of work that start, compute and finish. Users submit jobs to queues, which can have
      different priorities, and a job can be told to wait for the success of another. The service launches compute for
      the waiting jobs and releases it afterward. Amazon ECS and Amazon EKS could execute the same containers, and so
      the word "containerized" does not decide this question. What decides it is the scheduling, which AWS Batch
      supplies ready to use. When the difficulty lies in ordering a great many jobs, choose the job scheduler.
    trap: Picking a general container orchestrator whenever a scenario mentions containers.
    sources:
      - title: "AWS Batch: Components"
        url: https://docs.aws.amazon.com/batch/latest/userguide/batch_components.html
        checked: 2026-12-31
      - title: "Overview of AWS: Compute"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/compute-services.html
        checked: 2026-12-31
      - title: "Lambda: Quotas"
        url: https://docs.aws.amazon.com/lambda/latest/dg/gettingstarted-limits.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: moving-kubernetes-workloads
    title: Moving Kubernetes applications and their images to AWS
    type: multiple
    difficulty: medium
    stem: >-
      A company runs Kubernetes in its data center and is moving to AWS. It wants to keep its existing Kubernetes tools
      and plugins while AWS operates the cluster management infrastructure. It also needs a managed, private place to
      store its container images. Which AWS services meet these requirements? (Choose two.)
    clues:
      - keep its existing Kubernetes tools and plugins
      - store its container images
    options:
      - id: ecs
        text: Amazon ECS
        why: This orchestrator has its own API, so tools and plugins written for Kubernetes would not work with it.
      - id: eks
        text: Amazon EKS
        correct: true
        why: >-
          AWS runs the Kubernetes management infrastructure across Availability Zones, and standard Kubernetes tooling
          continues to work.
      - id: ec2
        text: Amazon EC2
        why: >-
          Kubernetes can be installed on instances, but the company would then operate the management infrastructure
          itself.
      - id: fargate
        text: AWS Fargate
        why: >-
          It supplies compute underneath an orchestrator. It neither manages a Kubernetes cluster nor keeps a library of
          images.
      - id: ecr
        text: Amazon ECR
        correct: true
        why: >-
          It is a fully managed registry that holds container images in repositories, with access controlled through
          IAM.
    quick_answer: Amazon EKS runs Kubernetes, and Amazon ECR stores the images.
    explanation: >-
      Running containers involves separate jobs, and AWS has a service for each. A registry stores images, which is the
      role of Amazon Elastic Container Registry (Amazon ECR). An orchestrator decides when and where containers run. AWS
      offers two, and only Amazon Elastic Kubernetes Service (Amazon EKS) is compatible with the company's Kubernetes
      tools. Amazon ECS would be a reasonable choice for a team with no such investment. Amazon EC2 and Fargate answer a
      third question, which is what the containers run on, and the scenario does not ask it.
    trap: Believing that Amazon ECS and Amazon EKS both accept Kubernetes tooling.
    sources:
      - title: "Overview of AWS: Containers"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/containers.html
        checked: 2026-12-31
      - title: "Overview of AWS: Compute"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/compute-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
