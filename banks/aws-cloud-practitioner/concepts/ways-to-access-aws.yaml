id: ways-to-access-aws
title: Choosing a way to work with AWS
summary: >-
  People and programs can reach AWS in several ways. Who does the work, and whether it will be repeated, decide between
  them.
objectives:
  CLF-C02: ["3.1.1", "3.1.2"]
lesson: |
  AWS services are controlled through **application programming interfaces (APIs)**: requests such as "launch this
  instance". You can send those requests yourself, but most people use one of four tools.

  - The **AWS Management Console** is a visual interface in a web browser. There is nothing to install and no syntax to
    learn. It suits exploring and one-time tasks, but repeating a task means repeating the clicks.
  - The **AWS Command Line Interface (AWS CLI)** takes commands that you type in a terminal. The same commands can be
    saved in a shell script and run again or scheduled.
  - An **AWS software development kit (SDK)** is a library for a programming language, such as Python or Java. It lets
    an application call AWS as it runs, and takes care of signing requests, retrying them and handling errors.
  - **Infrastructure as code (IaC)** describes resources in a text file. With **AWS CloudFormation**, the file is a
    **template**, and the resources that are created from it are a **stack**. CloudFormation works out the order of
    creation, and can update or delete the stack as a unit.

  | Job | Tool |
  | --- | --- |
  | Look around, or do something once | Console |
  | Run or script commands in a shell | AWS CLI |
  | Use AWS from inside an application | SDK |
  | Build the same environment repeatedly | IaC |

  ### Once or repeatedly?

  Automation takes effort up front and repays it with consistency. A task that will never recur may not justify it. A
  task that must come out the same way each time does.

  Scripts and templates are easily confused, because both are repeatable. A script lists **steps** to perform, which
  suits actions such as copying files. A template describes the **result**, which suits a set of resources that belong
  together. Keeping templates in version control also records who changed what.
sources:
  - title: "Overview of AWS: Accessing AWS services"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/accessing-aws-services.html
    checked: 2026-12-31
  - title: "What is the AWS Management Console?"
    url: https://docs.aws.amazon.com/awsconsolehelpdocs/latest/gsg/what-is.html
    checked: 2026-12-31
  - title: "What is Amazon EC2?"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/concepts.html
    checked: 2026-12-31
  - title: "What is CloudFormation?"
    url: https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/Welcome.html
    checked: 2026-12-31
questions:
  - id: office-manager-makes-one-bucket
    title: Creating a single resource for the first time
    type: single
    difficulty: easy
    stem: >-
      An office manager with no programming experience needs to create one Amazon S3 bucket. The task will not be
      repeated. The manager wants to see the available settings and choose among them without learning any syntax. Which
      way of working with AWS is MOST suitable?
    clues:
      - will not be repeated
      - without learning any syntax
    options:
      - id: iac
        text: Infrastructure as code
        why: >-
          Writing a template means learning its format, an effort that pays off only when the resources are rebuilt or
          revised.
      - id: cli
        text: The AWS CLI
        why: The manager would have to learn the command and its parameters before anything could be created.
      - id: console
        text: The AWS Management Console
        correct: true
        why: It presents the settings as forms in a web browser, so a one-time task takes no commands or code.
      - id: sdk
        text: An AWS SDK
        why: An SDK is a library for use in programs, and the manager does not write them.
    quick_answer: The console is a visual interface that suits one-time tasks.
    explanation: >-
      The AWS Management Console is a website that brings together a visual interface for each AWS service. A newcomer
      can search for Amazon S3, read the choices on the page and create the bucket in a few minutes. The other three
      tools could create the same bucket, and each would make the job easier to repeat. That benefit is worth nothing
      here, while its cost, learning a syntax, is something that the manager wants to avoid. Match the effort of
      automating to how often the work will be done.
    trap: Believing that automation is the better choice even for a task that happens once.
    sources:
      - title: "What is the AWS Management Console?"
        url: https://docs.aws.amazon.com/awsconsolehelpdocs/latest/gsg/what-is.html
        checked: 2026-12-31
      - title: "Overview of AWS: Accessing AWS services"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/accessing-aws-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: nightly-bash-job-uploads-logs
    title: Adding an upload step to a scheduled job
    type: single
    difficulty: easy
    stem: >-
      A system administrator has a Bash script that compresses log files on a server every night. The administrator
      wants to add one line to the script to copy the files to an existing Amazon S3 bucket. Which way of working with
      AWS meets this requirement with the LEAST effort?
    clues:
      - Bash script
      - add one line
    options:
      - id: cli
        text: The AWS CLI
        correct: true
        why: Its commands run in a shell, so one can go straight into the script and run unattended each night.
      - id: sdk
        text: An AWS SDK
        why: >-
          Using one would mean writing and maintaining a separate program in a language such as Python for a single
          copy.
      - id: console
        text: The AWS Management Console
        why: Someone would have to open a browser and upload the files by hand every night.
      - id: iac
        text: Infrastructure as code
        why: >-
          Templates create and configure resources. The bucket already exists, and copying files is an action to be
          performed on it.
    quick_answer: AWS CLI commands can be typed in a terminal or placed in a shell script.
    explanation: >-
      The AWS Command Line Interface (AWS CLI) is a single tool that controls AWS services through commands. Anything
      that can be typed at a prompt can also be saved in a script, which makes the AWS CLI a natural fit for an
      administrator's scheduled chores. Here, a copy command follows the existing compression step. The job is repeated,
      which rules out the console, but repetition alone does not call for infrastructure as code. That approach defines
      resources, whereas this job moves data into a resource that is already there.
    trap: Choosing infrastructure as code for every job that repeats.
    sources:
      - title: "Overview of AWS: Accessing AWS services"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/accessing-aws-services.html
        checked: 2026-12-31
      - title: "What is Amazon EC2?"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/concepts.html
        checked: 2026-12-31
      - title: "What is CloudFormation?"
        url: https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/Welcome.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: checkout-code-saves-orders
    title: Calling an AWS service from an application
    type: single
    difficulty: medium
    stem: >-
      A company's Java application must save each order to an existing Amazon DynamoDB table while the customer waits.
      The developers want to work with ordinary Java objects, and do not want to write their own logic to sign and retry
      requests. What should the developers use?
    clues:
      - while the customer waits
      - ordinary Java objects
      - sign and retry requests
    options:
      - id: console
        text: The AWS Management Console
        why: Its pages are made for a person to operate, so an application cannot use them to record orders.
      - id: iac
        text: Infrastructure as code
        why: A template could have created the table, but has no part in the reads and writes of a running application.
      - id: cli
        text: The AWS CLI
        why: The application would have to start an outside command for each order and parse its text output.
      - id: sdk
        text: An AWS SDK
        correct: true
        why: >-
          The SDK for Java exposes AWS operations as Java classes and methods, and signs and retries requests for the
          caller.
    quick_answer: An SDK lets application code call AWS in its own programming language.
    explanation: >-
      A software development kit (SDK) is a library that developers add to their application. It turns a call in their
      language into a request to an AWS API, and turns the reply back into objects that the code can use. It also does
      the routine work that every request needs, such as cryptographic signing, retrying and error handling. The AWS CLI
      reaches the same APIs, but is designed for shells and scripts. When calling AWS is part of what the application
      does for its users, choose an SDK.
    trap: Treating the AWS CLI and the SDKs as interchangeable because both are programmatic.
    sources:
      - title: "What is Amazon EC2?"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/concepts.html
        checked: 2026-12-31
      - title: "Overview of AWS: Accessing AWS services"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/accessing-aws-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: matching-test-and-production
    title: Building identical environments repeatedly
    type: single
    difficulty: medium
    stem: >-
      A company needs the same network, servers and database for development, testing and production. Engineers want to
      state the desired result and have AWS work out the order in which to create the parts. Each environment must be
      removable as a single unit. What should the engineers use?
    clues:
      - state the desired result
      - removable as a single unit
    options:
      - id: cli
        text: The AWS CLI
        why: >-
          A script of commands is repeatable, but its author must order the steps and write more of them to remove
          everything.
      - id: iac
        text: Infrastructure as code
        correct: true
        why: >-
          One AWS CloudFormation template can produce all three environments, each as a stack whose dependencies and
          deletion are handled together.
      - id: sdk
        text: An AWS SDK
        why: >-
          A program that calls each service would need its own logic for dependencies and for tracking what to delete.
      - id: console
        text: The AWS Management Console
        why: >-
          Creating each part by hand leaves the order to the engineers, and invites differences among the three
          environments.
    quick_answer: Infrastructure as code describes an environment once and creates it consistently.
    explanation: >-
      With infrastructure as code, engineers describe the resources that they want in a text file. AWS CloudFormation
      reads that template, works out what depends on what, and creates the resources as a stack. Using the template
      three times gives three matching environments, and deleting a stack removes its resources together. Scripts and
      programs can also create resources repeatedly, but they spell out steps and leave the bookkeeping to their
      authors. Because a template is text, it can also be reviewed and kept in version control.
    trap: Assuming that a script of commands gives everything that a template does.
    sources:
      - title: "What is CloudFormation?"
        url: https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/Welcome.html
        checked: 2026-12-31
      - title: "What is Amazon EC2?"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/concepts.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: two-jobs-for-operations-team
    title: Matching interfaces to two operations jobs
    type: multiple
    difficulty: medium
    stem: >-
      An operations team has two jobs. The first is to list Amazon EC2 instances from a terminal and pass the output
      to other shell tools. The second is to record a network's resources in a reviewable template that can be
      deployed in each new Region. Which tools will do these jobs with the LEAST effort? (Choose two.)
    clues:
      - pass the output to other shell tools
      - reviewable template
    options:
      - id: sdk
        text: An AWS SDK
        why: >-
          A library has to be called from a program, which someone would need to write, and that program is not a
          template.
      - id: iac
        text: Infrastructure as code
        correct: true
        why: >-
          The network is described in a text file that colleagues can review and that can be deployed again in another
          Region.
      - id: console
        text: The AWS Management Console
        why: >-
          A list on a web page cannot be passed to other commands, and clicking through forms must be repeated in
          every Region.
      - id: cli
        text: The AWS CLI
        correct: true
        why: It runs in the shell and prints the list of instances there, ready for the next tool to read.
      - id: api
        text: Direct HTTPS requests to the APIs
        why: >-
          The team would have to build and sign each request itself, and would still have no description of the
          network to review.
    quick_answer: Query from a shell with the AWS CLI, and define the network as infrastructure as code.
    explanation: >-
      Teams normally use several interfaces, choosing one for each job. Listing instances is an action with an immediate
      answer, and the team wants that answer in a terminal, where the AWS Command Line Interface (AWS CLI) works. The
      network is a set of resources that must be built the same way more than once. Infrastructure as code captures it
      in a template, which can be reviewed like source code and reused in every Region. An SDK could be made to do
      either job, but only by writing a program first.
    trap: Looking for one interface to serve every job that a team has.
    sources:
      - title: "Overview of AWS: Accessing AWS services"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/accessing-aws-services.html
        checked: 2026-12-31
      - title: "What is CloudFormation?"
        url: https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/Welcome.html
        checked: 2026-12-31
      - title: "What is Amazon EC2?"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/concepts.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
