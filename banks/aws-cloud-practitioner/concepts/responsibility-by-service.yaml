id: responsibility-by-service
title: How responsibility shifts between services
summary: >-
  The line between AWS's duties and the customer's is not fixed. It moves with the service that the customer chooses.
objectives:
  CLF-C02: ["2.1.5", "2.1.2"]
lesson: |
  The more of a system AWS manages, the less you have to maintain, and the less you can customize. AWS describes three
  categories of service.

  - **Infrastructure services**, such as **Amazon EC2**, give you a virtual server. You patch its guest operating
    system and everything that you install, including any database.
  - **Platform services**, such as **Amazon RDS**, run software for you. AWS installs and patches the operating system
    and the database engine. You choose the **maintenance window**, the weekly period in which updates are applied.
    You also set the security group rules, manage database users and tune queries.
  - **Abstracted services**, such as **Amazon S3** and **Amazon DynamoDB**, show you no servers. AWS patches them with
    no action from you.

  **AWS Lambda** runs your code without servers for you to manage. By default, it also patches its managed
  **runtimes**, the language environments, such as Python, in which the code runs. The code, the libraries that you
  package with it, and its permissions remain yours. If you deploy a function as a container image, you must rebuild
  the image to get runtime patches.

  | Service | Hardware | Operating system | Engine or runtime | Data and access |
  | --- | --- | --- | --- | --- |
  | EC2 | AWS | You | You | You |
  | RDS | AWS | AWS, in your window | AWS, in your window | You |
  | Lambda | AWS | AWS | AWS, by default | You |
  | S3, DynamoDB | AWS | AWS | AWS | You |

  ### What never moves

  The first and last duties in the table have the same owner in every row. Hardware was already AWS's concern on EC2,
  so moving to a managed service does not transfer it. And no service decides for you how sensitive your data is or
  who should see it.
sources:
  - title: "Well-Architected Framework: The shared responsibility model for security"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-shared-responsibility.html
    checked: 2026-12-31
  - title: "Amazon RDS: What is Amazon RDS?"
    url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/Welcome.html
    checked: 2026-12-31
  - title: "Amazon RDS: Maintaining a DB instance"
    url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/USER_UpgradeDBInstance.Maintenance.html
    checked: 2026-12-31
  - title: "Lambda: Managing runtime updates"
    url: https://docs.aws.amazon.com/lambda/latest/dg/runtime-management-configure-settings.html
    checked: 2026-12-31
  - title: "DynamoDB: What is Amazon DynamoDB?"
    url: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/Introduction.html
    checked: 2026-12-31
questions:
  - id: team-must-patch-its-own-os
    title: Finding who patches the operating system
    type: single
    difficulty: easy
    stem: >-
      A company uses four AWS services, each with its default settings. A serious operating system vulnerability is
      announced. The security team must identify where the company itself has to obtain and install the operating
      system patch. Which service requires this work?
    clues:
      - the company itself has to obtain and install
    options:
      - id: rds
        text: Amazon RDS
        why: >-
          AWS prepares and installs operating system patches for DB instances. The company's part is to review them
          and choose when they are applied.
      - id: lambda
        text: AWS Lambda
        why: Functions run on systems that AWS maintains, and managed runtimes are updated automatically by default.
      - id: s3
        text: Amazon S3
        why: >-
          Customers reach S3 only through its endpoints, and AWS patches the systems behind them without any customer
          action.
      - id: ec2
        text: Amazon EC2
        correct: true
        why: >-
          The guest operating system of an instance is under the customer's control, and so are its security patches.
    quick_answer: On Amazon EC2, the customer patches the guest operating system.
    explanation: >-
      Amazon EC2 is an infrastructure service. AWS runs the hardware and the virtualization layer, and hands the
      customer a server with full control of its operating system. With that control comes the duty to keep it
      patched. Amazon RDS also runs on instances, but AWS manages their operating system and supplies the updates. AWS
      Lambda and Amazon S3 hide their servers altogether. When an operating system flaw is announced, a customer's own
      patching effort therefore goes to the machines that the customer administers, which here means the EC2
      instances.
    trap: Thinking that RDS leaves the operating system to the customer because it also has instances.
    sources:
      - title: "Well-Architected Framework: The shared responsibility model for security"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-shared-responsibility.html
        checked: 2026-12-31
      - title: "Amazon RDS: What is Amazon RDS?"
        url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/Welcome.html
        checked: 2026-12-31
      - title: "Lambda: Managing runtime updates"
        url: https://docs.aws.amazon.com/lambda/latest/dg/runtime-management-configure-settings.html
        checked: 2026-12-31
      - title: "DynamoDB: What is Amazon DynamoDB?"
        url: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/Introduction.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: updates-in-a-chosen-weekly-slot
    title: Matching a division of patching duties to a service
    type: single
    difficulty: medium
    stem: >-
      A company is documenting its duties for one part of an application. AWS supplies and installs the operating
      system patches for this part. The company selects a weekly period in which the patches can be applied, and
      maintains the security group rules for incoming connections. Which service does this part use?
    clues:
      - AWS supplies and installs the operating system patches
      - selects a weekly period
    options:
      - id: dynamodb
        text: Amazon DynamoDB
        why: Tables have no maintenance windows, so there would be no weekly period for the company to select.
      - id: rds
        text: Amazon RDS
        correct: true
        why: >-
          Every DB instance has a weekly maintenance window for AWS's patching, and a security group that the customer
          configures.
      - id: ec2
        text: Amazon EC2
        why: Security groups fit, but the customer would be the one to install patches inside an instance.
      - id: lambda
        text: AWS Lambda
        why: Runtime updates reach a function automatically or when it is changed. No weekly slot is involved.
    quick_answer: Amazon RDS is patched by AWS during a maintenance window that the customer chooses.
    explanation: >-
      Amazon RDS lies between a server that the customer runs and a service whose servers are invisible. AWS manages
      the operating system and the database engine. Some patches briefly take a DB instance offline, so the customer
      picks a weekly maintenance window at a quiet time. The customer also controls which addresses and instances can
      connect, by using security groups. This mix is typical of what AWS calls a platform service: AWS does the
      maintenance work, while the customer schedules it and remains in charge of access and data.
    trap: Assuming that a managed service leaves the customer with no part in patching or network rules.
    sources:
      - title: "Amazon RDS: Maintaining a DB instance"
        url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/USER_UpgradeDBInstance.Maintenance.html
        checked: 2026-12-31
      - title: "Amazon RDS: Security"
        url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/UsingWithRDS.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: The shared responsibility model for security"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-shared-responsibility.html
        checked: 2026-12-31
      - title: "DynamoDB: What is Amazon DynamoDB?"
        url: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/Introduction.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: python-interpreter-kept-current
    title: Handing over updates to a language runtime
    type: single
    difficulty: medium
    stem: >-
      A company has a short Python program that resizes uploaded images. The developers will keep maintaining the
      program and its packaged libraries. They want AWS to apply security patches to the Python runtime and the
      operating system, with no action from the company. Which deployment meets this requirement?
    clues:
      - AWS to apply security patches to the Python runtime
      - no action from the company
    options:
      - id: managed
        text: An AWS Lambda function that uses a managed runtime
        correct: true
        why: >-
          In the default update mode, Lambda publishes patched runtime versions and moves existing functions to them
          by itself.
      - id: image
        text: An AWS Lambda function that uses a container image
        why: >-
          AWS publishes patched base images, but the company must rebuild and redeploy its own image to receive them.
      - id: linux
        text: An Amazon EC2 instance that uses an Amazon Linux image
        why: AWS's authorship of the image changes nothing after launch. The company patches both Linux and Python.
      - id: container
        text: An Amazon EC2 instance that uses a container image
        why: >-
          Two things would be left to the company: the instance's operating system, and the Python version inside the
          container.
    quick_answer: >-
      Lambda patches a managed runtime automatically, leaving the customer with the code and its libraries.
    explanation: >-
      A runtime is the language environment in which code runs. On Amazon EC2 it is just more software that the
      customer has installed and must update. AWS Lambda moves that duty to AWS when a function uses one of the
      managed runtimes, which are updated automatically by default. Packaging matters, however. A container image
      carries its own copy of the runtime, which changes only when the customer builds and deploys a new image. In
      every case the customer still answers for the function's code, the libraries packaged with it and its
      permissions.
    trap: Believing that AWS patches everything that runs on Lambda, however it is packaged.
    sources:
      - title: "Lambda: Managing runtime updates"
        url: https://docs.aws.amazon.com/lambda/latest/dg/runtime-management-configure-settings.html
        checked: 2026-12-31
      - title: "Lambda: How Lambda manages runtime updates"
        url: https://docs.aws.amazon.com/lambda/latest/dg/runtimes-update.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: The shared responsibility model for security"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-shared-responsibility.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: no-versions-or-windows
    title: Choosing a data store with the least patching work
    type: single
    difficulty: medium
    stem: >-
      A small company needs a data store for a new application and can adapt the application to any data model. The
      company accepts responsibility for its data and permissions. It does not want to track engine versions, schedule
      maintenance windows or install patches. Which option meets these requirements?
    clues:
      - does not want to track engine versions, schedule maintenance windows or install patches
    options:
      - id: rds
        text: An Amazon RDS DB instance
        why: AWS installs the patches, yet each DB instance has an engine version and a weekly maintenance window.
      - id: ec2
        text: A database on Amazon EC2
        why: >-
          Every version upgrade and patch, for both the database and the operating system, would be the company's job.
      - id: dynamodb
        text: An Amazon DynamoDB table
        correct: true
        why: >-
          The service has no versions and no maintenance windows, and AWS patches it without involving the customer.
      - id: elasticache
        text: An Amazon ElastiCache node
        why: >-
          With node-based ElastiCache, customers review service updates and arrange when they are applied, much as
          with RDS.
    quick_answer: >-
      DynamoDB is an abstracted service, with no versions, maintenance windows or patches for the customer.
    explanation: >-
      Managed services do not all leave the customer with the same work. For platform services, such as Amazon RDS and
      node-based Amazon ElastiCache, AWS develops the patches, and the customer reviews them and chooses when they
      take effect. For abstracted services, such as Amazon DynamoDB and Amazon S3, AWS applies patches with no
      customer action. The customer sees only an endpoint for storing and retrieving data. What remains is what this
      company has already accepted: classifying its data, choosing encryption options and granting permissions with
      IAM.
    trap: Treating all managed databases as equally free of maintenance decisions.
    sources:
      - title: "DynamoDB: What is Amazon DynamoDB?"
        url: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/Introduction.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: The shared responsibility model for security"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-shared-responsibility.html
        checked: 2026-12-31
      - title: "Amazon RDS: Maintaining a DB instance"
        url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/USER_UpgradeDBInstance.Maintenance.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: mysql-moves-to-managed-service
    title: Duties that shift in a move from EC2 to RDS
    type: multiple
    difficulty: hard
    stem: >-
      A company runs a MySQL database on an Amazon EC2 instance and plans to move the database to Amazon RDS for
      MySQL. Which tasks will pass from the company to AWS as a result of the move? (Choose two.)
    clues:
      - pass from the company to AWS
      - as a result of the move
    options:
      - id: hardware
        text: Replacing failed server hardware
        why: AWS already does this for the EC2 instance, so the move does not change its owner.
      - id: queries
        text: Tuning slow application queries
        why: Query performance depends on the company's schema and workload, and RDS leaves tuning to the customer.
      - id: os
        text: Patching the operating system
        correct: true
        why: >-
          The company does this on its EC2 instance today. On RDS, AWS manages the operating system of the DB
          instance.
      - id: firewall
        text: Maintaining security group rules
        why: A DB instance has a security group too, and the company still decides what may connect.
      - id: engine
        text: Installing the engine software
        correct: true
        why: RDS delivers a DB instance with MySQL in place, where on EC2 the company had to set it up itself.
    quick_answer: Moving to RDS hands operating system patching and database software installation to AWS.
    explanation: >-
      Sort the tasks into three groups. Some belong to AWS on both services, including hardware, power and cooling.
      Some belong to the customer on both, including query tuning, database users and network access. Only the middle
      layers change hands. On Amazon EC2, the customer installs and patches the operating system and the database
      software, and arranges backups. Amazon RDS takes those jobs over. A question about what shifts is asking for
      this middle group, so a task that AWS performs after the move is not necessarily one that has shifted.
    trap: Picking a task that AWS performs on RDS without checking who performed it on EC2.
    sources:
      - title: "Amazon RDS: What is Amazon RDS?"
        url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/Welcome.html
        checked: 2026-12-31
      - title: "Amazon RDS: Security"
        url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/UsingWithRDS.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
