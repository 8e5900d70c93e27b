id: monitoring-and-audit-records
title: Monitoring and audit records
summary: AWS keeps several kinds of record about an account. Each answers a different question about what happened.
objectives:
  CLF-C02: ["2.2.5"]
lesson: |
  Choose a record by the question that you need to answer.

  | The question | Record |
  | --- | --- |
  | Who did that, and when? | AWS CloudTrail |
  | How was this resource set up, and does that follow our rules? | AWS Config |
  | How busy or healthy is it? | Amazon CloudWatch metrics |
  | What did the application write? | Amazon CloudWatch Logs |
  | Which network traffic came and went? | VPC Flow Logs |

  **AWS CloudTrail** records actions as **events**, whether they come from the console, the command line or an SDK.
  Its **event history** is on from the start and shows 90 days of management events, such as creating or deleting a
  resource. To keep events longer, create a **trail**, which delivers them to Amazon S3.

  **AWS Config**, once it is set up, records the settings of resources and how they change. **Config rules** evaluate
  those settings continuously and flag a resource that breaks a rule as **noncompliant**.

  **Amazon CloudWatch** monitors performance. A **metric** is a measurement over time, such as CPU utilization. An
  **alarm** watches a metric and notifies you, or takes an action, when it crosses a threshold. **CloudWatch Logs**
  stores and searches log lines from applications and AWS services. The CloudWatch agent collects them from servers.

  **VPC Flow Logs** capture the addresses, ports and volume of IP traffic at network interfaces, and whether it was
  accepted or rejected. They do not hold the contents of the traffic.

  ### Easily confused

  One change can appear in several records. If someone opens a port in a security group, CloudTrail shows who made the
  call, Config shows the rules before and after, and flow logs show the traffic that then came through. Remember
  CloudTrail for actions, Config for state and CloudWatch for performance.
sources:
  - title: "CloudTrail: What is AWS CloudTrail?"
    url: https://docs.aws.amazon.com/awscloudtrail/latest/userguide/cloudtrail-user-guide.html
    checked: 2026-12-31
  - title: "CloudWatch: What is Amazon CloudWatch?"
    url: https://docs.aws.amazon.com/AmazonCloudWatch/latest/monitoring/WhatIsCloudWatch.html
    checked: 2026-12-31
  - title: "AWS Config: What is AWS Config?"
    url: https://docs.aws.amazon.com/config/latest/developerguide/WhatIsConfig.html
    checked: 2026-12-31
  - title: "Amazon VPC: Logging IP traffic using VPC Flow Logs"
    url: https://docs.aws.amazon.com/vpc/latest/userguide/flow-logs.html
    checked: 2026-12-31
  - title: "Amazon VPC: Flow log record examples"
    url: https://docs.aws.amazon.com/vpc/latest/userguide/flow-logs-records-examples.html
    checked: 2026-12-31
questions:
  - id: who-deleted-the-database
    title: Finding out who removed a resource
    type: single
    difficulty: easy
    stem: >-
      An Amazon RDS database disappeared from a company's AWS account last week. The company has never set up any
      logging or recording. A manager wants to know which user deleted the database, and at what time. Where can the
      company find this information?
    clues:
      - never set up any logging or recording
      - which user deleted the database
    options:
      - id: config
        text: AWS Config resource history
        why: >-
          Config describes a resource's settings over time, and only from the moment that someone turns recording on.
      - id: logs
        text: Amazon CloudWatch Logs log groups
        why: >-
          Log groups hold what has been sent to them, and nobody arranged for account activity to be delivered there.
      - id: cloudtrail
        text: AWS CloudTrail event history
        correct: true
        why: >-
          It is available in every account without setup, and shows the identity and time behind 90 days of management
          actions.
      - id: metrics
        text: Amazon CloudWatch metric graphs
        why: A graph could reveal when the database stopped reporting, but measurements carry no user names.
    quick_answer: CloudTrail event history shows who performed management actions in the last 90 days.
    explanation: >-
      AWS CloudTrail records the actions that users, roles and services take in an account, whether through the
      console, the command line or an SDK. Each event states who acted, what was done, to which resource and when.
      Deleting a database is a management event, and event history keeps those for 90 days in each Region,
      automatically and at no charge. Last week's deletion is therefore there although the company prepared nothing.
      To keep events for longer than 90 days, the company would need to create a trail that delivers them to Amazon
      S3.
    trap: Believing that CloudTrail records nothing until a trail is created.
    sources:
      - title: "CloudTrail: What is AWS CloudTrail?"
        url: https://docs.aws.amazon.com/awscloudtrail/latest/userguide/cloudtrail-user-guide.html
        checked: 2026-12-31
      - title: "AWS Config: What is AWS Config?"
        url: https://docs.aws.amazon.com/config/latest/developerguide/WhatIsConfig.html
        checked: 2026-12-31
      - title: "CloudWatch: What is Amazon CloudWatch?"
        url: https://docs.aws.amazon.com/AmazonCloudWatch/latest/monitoring/WhatIsCloudWatch.html
        checked: 2026-12-31
      - title: "Amazon VPC: Logging IP traffic using VPC Flow Logs"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/flow-logs.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: firewall-rules-on-a-past-date
    title: Showing an auditor past firewall settings
    type: single
    difficulty: medium
    stem: >-
      An auditor asks a company for the complete set of rules that a security group contained on March 1, and for a
      timeline of its settings since then. The company has had all of its monitoring and audit services enabled for
      years. Which service or feature provides this MOST directly?
    clues:
      - complete set of rules
      - timeline of its settings
    options:
      - id: config
        text: AWS Config resource history
        correct: true
        why: >-
          It keeps a history of each recorded resource's configuration, so the group can be viewed as it stood on any
          date.
      - id: cloudtrail
        text: AWS CloudTrail events
        why: >-
          Events describe individual API calls. Someone would have to replay every change to work out the full set of
          rules.
      - id: flow
        text: VPC Flow Logs
        why: Traffic records show what was accepted or rejected, and a rule that no traffic matched leaves no trace.
      - id: cloudwatch
        text: Amazon CloudWatch metrics
        why: Metrics follow performance over time, and do not preserve the settings of a security group.
    quick_answer: AWS Config records what a resource's configuration was at each point in time.
    explanation: >-
      AWS Config records the state of resources: their settings, their relationships to other resources, and how both
      have changed. For a security group, it can show which port rules were in force at a given time, as long as
      recording was on. AWS CloudTrail is the close alternative, because it logs each call that added or removed a
      rule. Those events tell the auditor who made a change, but they do not present the resulting whole. Use
      CloudTrail to ask about an action, and Config to ask what a resource looked like.
    trap: Choosing CloudTrail for every question that mentions an auditor.
    sources:
      - title: "AWS Config: What is AWS Config?"
        url: https://docs.aws.amazon.com/config/latest/developerguide/WhatIsConfig.html
        checked: 2026-12-31
      - title: "CloudTrail: What is AWS CloudTrail?"
        url: https://docs.aws.amazon.com/awscloudtrail/latest/userguide/cloudtrail-user-guide.html
        checked: 2026-12-31
      - title: "Amazon VPC: Logging IP traffic using VPC Flow Logs"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/flow-logs.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: page-staff-when-servers-are-busy
    title: Being notified of heavy load
    type: single
    difficulty: easy
    stem: >-
      A company's operations team wants a notification whenever the CPU utilization of an Amazon EC2 instance stays
      above 85% for 10 minutes. The team also wants a graph of that utilization over the past week. Which AWS service
      or feature meets these requirements?
    clues:
      - CPU utilization
      - stays above 85% for 10 minutes
    options:
      - id: cloudtrail
        text: AWS CloudTrail
        why: A processor becoming busy is not an action by a user or role, so no event is recorded.
      - id: config
        text: AWS Config
        why: Its rules evaluate settings, such as the instance type, and those stay the same under heavy load.
      - id: flow
        text: VPC Flow Logs
        why: They count packets and bytes at a network interface, and contain no measurement of the processor.
      - id: cloudwatch
        text: Amazon CloudWatch
        correct: true
        why: >-
          It graphs the instance's CPU metric, and an alarm on that metric can send a notification when the threshold
          is passed.
    quick_answer: CloudWatch metrics track utilization, and CloudWatch alarms react to thresholds.
    explanation: >-
      Amazon CloudWatch monitors the performance and health of resources and applications. Many AWS services,
      including Amazon EC2, send it basic metrics automatically. A metric is a series of measurements over time, which
      can be graphed on a dashboard. An alarm compares a metric with a threshold and can notify people or start an
      automated action. AWS Config can send notifications too, but about the way in which a resource is configured. A
      requirement that is expressed as a number rising or falling over time points to CloudWatch.
    trap: Mixing up CloudWatch, which watches performance, with CloudTrail, which records actions.
    sources:
      - title: "CloudWatch: What is Amazon CloudWatch?"
        url: https://docs.aws.amazon.com/AmazonCloudWatch/latest/monitoring/WhatIsCloudWatch.html
        checked: 2026-12-31
      - title: "AWS Config: What is AWS Config?"
        url: https://docs.aws.amazon.com/config/latest/developerguide/WhatIsConfig.html
        checked: 2026-12-31
      - title: "CloudTrail: What is AWS CloudTrail?"
        url: https://docs.aws.amazon.com/awscloudtrail/latest/userguide/cloudtrail-user-guide.html
        checked: 2026-12-31
      - title: "Amazon VPC: Logging IP traffic using VPC Flow Logs"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/flow-logs.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: did-partner-connections-arrive
    title: Checking whether connections reached a server
    type: single
    difficulty: medium
    stem: >-
      A partner says that its connections to a company's Amazon EC2 instance sometimes fail. The company wants a
      record of the source address and port of connection attempts, and of whether each was accepted or rejected
      before reaching the application. Which AWS service or feature captures this information?
    clues:
      - source address and port
      - accepted or rejected before reaching the application
    options:
      - id: cloudtrail
        text: AWS CloudTrail events
        why: They cover requests to AWS services. A connection to software on an instance is not such a request.
      - id: flow
        text: VPC Flow Logs
        correct: true
        why: >-
          Each record gives the addresses, ports and protocol of traffic at a network interface, marked as accepted or
          rejected.
      - id: config
        text: AWS Config rules
        why: A rule can judge how the security group is configured, with no knowledge of who tried to connect.
      - id: metrics
        text: Amazon CloudWatch metrics
        why: An instance's network metrics are totals, which cannot be traced to one partner's address or port.
    quick_answer: VPC Flow Logs record accepted and rejected IP traffic at network interfaces.
    explanation: >-
      VPC Flow Logs capture information about the IP traffic that goes to and from network interfaces in a virtual
      private cloud (VPC). A record includes the source and destination addresses, the ports, the amount of data, and
      whether security groups and network ACLs let the traffic through. That makes flow logs the evidence for
      connections that an application never saw. The company creates a flow log and has it delivered to a destination
      such as Amazon CloudWatch Logs or Amazon S3. Collection takes place outside the traffic's path, so it does not
      slow the network.
    trap: Expecting CloudTrail to log network connections as well as AWS API calls.
    sources:
      - title: "Amazon VPC: Logging IP traffic using VPC Flow Logs"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/flow-logs.html
        checked: 2026-12-31
      - title: "Amazon VPC: Flow log record examples"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/flow-logs-records-examples.html
        checked: 2026-12-31
      - title: "AWS Config: What is AWS Config?"
        url: https://docs.aws.amazon.com/config/latest/developerguide/WhatIsConfig.html
        checked: 2026-12-31
      - title: "CloudTrail: What is AWS CloudTrail?"
        url: https://docs.aws.amazon.com/awscloudtrail/latest/userguide/cloudtrail-user-guide.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: error-text-and-unencrypted-volumes
    title: Choosing tools for two oversight needs
    type: multiple
    difficulty: medium
    stem: >-
      A company has two needs. Developers must search, in one place, the error messages that an application writes on
      40 Amazon EC2 instances. The governance team must have any unencrypted Amazon EBS volume flagged as
      noncompliant. Which AWS services or features meet these needs? (Choose two.)
    clues:
      - error messages that an application writes
      - flagged as noncompliant
    options:
      - id: logs
        text: Amazon CloudWatch Logs
        correct: true
        why: >-
          An agent sends the application's log files from every instance to log groups, where they can be queried
          together.
      - id: trail
        text: AWS CloudTrail trails
        why: >-
          A trail would record the call that created a volume, but passes no verdict on it and collects no application
          output.
      - id: flow
        text: VPC Flow Logs
        why: Addresses, ports and byte counts reveal neither the text of an error nor a volume's encryption setting.
      - id: metrics
        text: Amazon CloudWatch metrics
        why: A metric is a series of numbers. It could count errors, yet would not hold the messages to search.
      - id: config
        text: AWS Config rules
        correct: true
        why: >-
          A rule evaluates each volume's settings as it is created or changed, and marks those that break the
          condition.
    quick_answer: CloudWatch Logs centralizes application logs, and AWS Config rules flag noncompliant resources.
    explanation: >-
      The two needs concern different kinds of record. Error messages are text that the company's own software
      produces. The CloudWatch agent gathers such files from servers into Amazon CloudWatch Logs, where developers can
      query all 40 instances at once. Whether a volume is encrypted is part of its configuration. AWS Config records
      that configuration, and a Config rule continuously compares it with what the company requires. Several of these
      options produce something called a log, so ask what each one contains: application output, API activity or
      network traffic.
    trap: Treating all logs as interchangeable, whatever they record.
    sources:
      - title: "CloudWatch: What is Amazon CloudWatch?"
        url: https://docs.aws.amazon.com/AmazonCloudWatch/latest/monitoring/WhatIsCloudWatch.html
        checked: 2026-12-31
      - title: "AWS Config: What is AWS Config?"
        url: https://docs.aws.amazon.com/config/latest/developerguide/WhatIsConfig.html
        checked: 2026-12-31
      - title: "CloudTrail: What is AWS CloudTrail?"
        url: https://docs.aws.amazon.com/awscloudtrail/latest/userguide/cloudtrail-user-guide.html
        checked: 2026-12-31
      - title: "Amazon VPC: Logging IP traffic using VPC Flow Logs"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/flow-logs.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
