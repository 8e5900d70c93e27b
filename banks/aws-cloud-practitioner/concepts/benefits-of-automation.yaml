id: benefits-of-automation
title: Replacing manual work with automation
summary: >-
  Work that is repeated by people is slow and comes out differently each time. Several AWS services automate it, and
  each takes over a different chore.
objectives:
  CLF-C02: ["1.4.5", "3.1.2"]
lesson: |
  A task that is done once can reasonably be done in the console. A task that is repeated is worth automating.
  **Automation** saves staff time, gives the same result on every run, and avoids slips such as a skipped step. It
  also lets a small team look after many more resources.

  - **AWS CloudFormation** creates resources from a **template**, a text file that describes them. This is
    **infrastructure as code**. The resources form a **stack**, which is created, updated and deleted as one unit. A
    template can be reused in other Regions and kept in version control.
  - **AWS Systems Manager** operates servers that already exist, in AWS or on premises. Through an agent on each one,
    it installs patches and runs commands across a fleet, with nobody logging in.
  - **AWS Elastic Beanstalk** takes the code of a web application and builds what it needs to run: compute, load
    balancing, scaling and health monitoring. You pay only for those resources.
  - **AWS Service Catalog** lets administrators publish approved templates as **products**. Users launch them on their
    own, within limits that the administrators set, and need no permission to create the underlying resources.

  | The chore | What you supply | Service |
  | --- | --- | --- |
  | Rebuilding the same infrastructure | A template | CloudFormation |
  | Maintaining running servers | Commands and patch settings | Systems Manager |
  | Setting up hosting for a web application | Application code | Elastic Beanstalk |
  | Answering requests for standard resources | Approved products | Service Catalog |

  ### Easily confused

  Three of these services create resources, so ask who decides what is created. With CloudFormation, the author of the
  template does. With Elastic Beanstalk, the service works it out. With Service Catalog, an administrator decides in
  advance and a user picks from the list.
sources:
  - title: "CloudFormation: What is CloudFormation?"
    url: https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/Welcome.html
    checked: 2026-12-31
  - title: "Systems Manager: What is AWS Systems Manager?"
    url: https://docs.aws.amazon.com/systems-manager/latest/userguide/what-is-systems-manager.html
    checked: 2026-12-31
  - title: "Elastic Beanstalk: What is AWS Elastic Beanstalk?"
    url: https://docs.aws.amazon.com/elasticbeanstalk/latest/dg/Welcome.html
    checked: 2026-12-31
  - title: "Service Catalog: Overview"
    url: https://docs.aws.amazon.com/servicecatalog/latest/adminguide/what-is_concepts.html
    checked: 2026-12-31
questions:
  - id: same-network-in-each-region
    title: Repeating a setup in new Regions
    type: single
    difficulty: easy
    stem: >-
      A company's administrators spend 2 days in the console building the same networks, queues and databases whenever
      the company enters a new AWS Region. The copies often differ by mistake. The administrators want to describe the
      resources once in a text file and deploy it themselves. Which AWS service meets these requirements MOST
      directly?
    clues:
      - describe the resources once in a text file
      - deploy it themselves
    options:
      - id: beanstalk
        text: AWS Elastic Beanstalk
        why: Its starting point is the code of a web application, and it builds only an environment around that code.
      - id: catalog
        text: AWS Service Catalog
        why: >-
          A catalog distributes finished templates to other users. These administrators would still have to write one,
          and have nobody to distribute it to.
      - id: ssm
        text: AWS Systems Manager
        why: It is built for operating servers that already exist, and does not model a set of networks and databases.
      - id: cloudformation
        text: AWS CloudFormation
        correct: true
        why: >-
          A template lists the resources and their settings, and produces a matching stack in each Region where it is
          deployed.
    quick_answer: AWS CloudFormation builds the same resources from one template as often as needed.
    explanation: >-
      The console suits a one-time operation. This setup recurs, and each repetition costs two days and introduces
      differences, so it calls for a repeatable process. AWS CloudFormation reads a template that describes the
      resources, works out which depend on which, and creates them together as a stack. Deploying that template in
      another Region gives the same result without repeating the effort. This practice is called infrastructure as
      code. AWS Service Catalog builds on such templates, but it adds value only when other people need controlled
      access to them.
    trap: Reaching for a self-service catalog when the template's authors are its only users.
    sources:
      - title: "CloudFormation: What is CloudFormation?"
        url: https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/Welcome.html
        checked: 2026-12-31
      - title: "Elastic Beanstalk: What is AWS Elastic Beanstalk?"
        url: https://docs.aws.amazon.com/elasticbeanstalk/latest/dg/Welcome.html
        checked: 2026-12-31
      - title: "Service Catalog: Overview"
        url: https://docs.aws.amazon.com/servicecatalog/latest/adminguide/what-is_concepts.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: monthly-updates-on-mixed-fleet
    title: Automating routine server maintenance
    type: single
    difficulty: easy
    stem: >-
      Each month, a company's engineers log in to 300 servers, one at a time, to install security updates. Some of the
      servers are Amazon EC2 instances, and the rest are in the company's data center. Which AWS service can automate
      this work for all of the servers?
    clues:
      - install security updates
      - in the company's data center
    options:
      - id: cloudformation
        text: AWS CloudFormation
        why: >-
          Templates provision AWS resources. They do not install monthly updates on machines in a company's own
          building.
      - id: ssm
        text: AWS Systems Manager
        correct: true
        why: >-
          With its agent installed, both EC2 instances and on-premises servers can be patched centrally, without
          anyone logging in.
      - id: beanstalk
        text: AWS Elastic Beanstalk
        why: It looks after the environments that it launches in AWS, and these existing servers are not among them.
      - id: catalog
        text: AWS Service Catalog
        why: >-
          Users go to the catalog to launch approved products, which does nothing for the software on 300 existing
          servers.
    quick_answer: AWS Systems Manager patches fleets of servers in AWS and on premises.
    explanation: >-
      AWS Systems Manager is a set of tools for operating servers, which it calls nodes. A node can be an Amazon EC2
      instance, an on-premises server or a machine in another cloud, provided that it runs SSM Agent and can reach the
      service. Engineers define a patching task once and apply it to the whole fleet. That saves hours each month and
      makes it less likely that a server is forgotten. The other three services are chiefly concerned with creating
      resources, while this chore concerns servers that are already running.
    trap: Treating every kind of automation as a job for infrastructure templates.
    sources:
      - title: "Systems Manager: What is AWS Systems Manager?"
        url: https://docs.aws.amazon.com/systems-manager/latest/userguide/what-is-systems-manager.html
        checked: 2026-12-31
      - title: "CloudFormation: What is CloudFormation?"
        url: https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/Welcome.html
        checked: 2026-12-31
      - title: "Elastic Beanstalk: What is AWS Elastic Beanstalk?"
        url: https://docs.aws.amazon.com/elasticbeanstalk/latest/dg/Welcome.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: developers-with-only-code
    title: Launching a web application with little setup
    type: single
    difficulty: medium
    stem: >-
      A startup has written a Python web application. Nobody at the startup has designed AWS infrastructure or written
      a template. The developers want to upload their code and have capacity, load balancing, scaling and health
      monitoring set up for them. Which AWS service meets these requirements?
    clues:
      - Nobody at the startup has designed AWS infrastructure or written a template
      - upload their code
    options:
      - id: beanstalk
        text: AWS Elastic Beanstalk
        correct: true
        why: >-
          Given a source bundle, it provisions the compute, configures load balancing and scaling, and monitors the
          application's health.
      - id: cloudformation
        text: AWS CloudFormation
        why: >-
          Someone must first describe each resource in a template, which is the design work that the developers want
          to skip.
      - id: ssm
        text: AWS Systems Manager
        why: The servers have to exist before it can manage them, and it does not design hosting for uploaded code.
      - id: catalog
        text: AWS Service Catalog
        why: >-
          Products come from templates that an administrator has prepared, and this startup has no such person or
          template.
    quick_answer: AWS Elastic Beanstalk builds and runs the hosting environment for uploaded application code.
    explanation: >-
      AWS Elastic Beanstalk automates the steps between finished code and a running web application. Developers upload
      a source bundle in a supported language, such as Python, Java or Node.js, and the service launches and
      configures the resources in their account. There is no charge beyond those resources. AWS CloudFormation could
      create a similar environment, but only after someone had specified its parts. The deciding question is what the
      team wants to hand over. If it is application code, choose Elastic Beanstalk. If it is a description of
      infrastructure, choose CloudFormation.
    trap: Expecting CloudFormation to work out what infrastructure an application needs.
    sources:
      - title: "Elastic Beanstalk: What is AWS Elastic Beanstalk?"
        url: https://docs.aws.amazon.com/elasticbeanstalk/latest/dg/Welcome.html
        checked: 2026-12-31
      - title: "CloudFormation: What is CloudFormation?"
        url: https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/Welcome.html
        checked: 2026-12-31
      - title: "Service Catalog: Overview"
        url: https://docs.aws.amazon.com/servicecatalog/latest/adminguide/what-is_concepts.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: analysts-waiting-on-tickets
    title: Cutting a queue of requests for standard resources
    type: single
    difficulty: medium
    stem: >-
      A company's IT team handles dozens of tickets each week from analysts who need one of four approved server
      configurations. The team wants the analysts to browse these configurations and launch one on their own. The
      analysts must not receive permissions to create the underlying resources directly. Which AWS service is designed
      for this purpose?
    clues:
      - browse these configurations and launch one on their own
      - must not receive permissions
    options:
      - id: cloudformation
        text: AWS CloudFormation
        why: >-
          It can define the four configurations, but on its own offers analysts no approved list to browse and choose
          from.
      - id: beanstalk
        text: AWS Elastic Beanstalk
        why: >-
          Developers use it to deploy their web applications. It does not publish an IT team's server configurations.
      - id: catalog
        text: AWS Service Catalog
        correct: true
        why: >-
          The team publishes each configuration as a product, and an assigned role creates the resources on the
          analyst's behalf.
      - id: ssm
        text: AWS Systems Manager
        why: >-
          Patching and remote commands would help after the servers are launched, while the tickets are about getting
          a server.
    quick_answer: AWS Service Catalog gives users self-service access to approved products.
    explanation: >-
      AWS Service Catalog replaces a ticket queue with controlled self-service. Administrators import templates as
      products, group them in portfolios, and decide who may use each portfolio. A launch constraint names an IAM role
      that creates the resources, so the person who launches a product does not need those permissions. Analysts get a
      server without waiting, and IT knows that it matches an approved design. AWS CloudFormation does the
      provisioning underneath. What the catalog adds is the list of choices and the control over who can launch what.
    trap: Stopping at the service that defines the resources, when the need is to offer them to other people.
    sources:
      - title: "Service Catalog: Overview"
        url: https://docs.aws.amazon.com/servicecatalog/latest/adminguide/what-is_concepts.html
        checked: 2026-12-31
      - title: "CloudFormation: What is CloudFormation?"
        url: https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/Welcome.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: gains-from-templates
    title: Benefits of infrastructure as code
    type: multiple
    difficulty: medium
    stem: >-
      A company builds a test environment of Amazon EC2 instances in the console before every software release. The
      company plans to define the environment in an AWS CloudFormation template instead. Which benefits will the
      company gain from this change alone? (Choose two.)
    clues:
      - before every software release
      - from this change alone
    options:
      - id: resize
        text: Instance sizes will be adjusted to match utilization.
        why: A stack gets the sizes that its template states. Finding better ones takes a rightsizing review.
      - id: repeat
        text: Each build will start with the same settings.
        correct: true
        why: The resources come from one written description, so nothing depends on a person remembering the steps.
      - id: patch
        text: Security updates will be installed on a schedule.
        why: >-
          Creating instances from a template does not keep them patched. That takes a further tool, such as AWS
          Systems Manager.
      - id: history
        text: Design changes can be tracked in version control.
        correct: true
        why: A template is a text file, so its revisions can be compared and an earlier one can be deployed again.
      - id: portal
        text: Testers can pick from a list of approved products.
        why: That list is a feature of AWS Service Catalog, which would have to be set up as a further step.
    quick_answer: Templates make builds consistent and let infrastructure changes be tracked like source code.
    explanation: >-
      An environment that is rebuilt for every release is a good candidate for a repeatable process. With AWS
      CloudFormation, the template is the single description of the environment, so each stack comes out alike and
      test results can be compared fairly. Because the template is text, the company can store it in version control,
      see who changed what, and return to an earlier design. Automating creation does not automate everything that
      follows. Sizing, patching and self-service are separate chores, and each has its own tools.
    trap: Assuming that automating the creation of resources also automates their upkeep.
    sources:
      - title: "CloudFormation: What is CloudFormation?"
        url: https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/Welcome.html
        checked: 2026-12-31
      - title: "Compute Optimizer: What is AWS Compute Optimizer?"
        url: https://docs.aws.amazon.com/compute-optimizer/latest/ug/what-is-compute-optimizer.html
        checked: 2026-12-31
      - title: "Service Catalog: Overview"
        url: https://docs.aws.amazon.com/servicecatalog/latest/adminguide/what-is_concepts.html
        checked: 2026-12-31
      - title: "Systems Manager: What is AWS Systems Manager?"
        url: https://docs.aws.amazon.com/systems-manager/latest/userguide/what-is-systems-manager.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
