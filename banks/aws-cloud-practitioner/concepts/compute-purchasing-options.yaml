id: compute-purchasing-options
title: Ways to pay for Amazon EC2
summary: >-
  The length of a workload, its tolerance for interruption, and any need for guaranteed capacity or dedicated hardware
  decide how to buy EC2 instances.
objectives:
  CLF-C02: ["4.1.1"]
lesson: |
  The same Amazon EC2 instance can have very different prices. AWS gives a discount in return for either a commitment
  or a tolerance for interruption.

  | Option | What you accept | Best for |
  | --- | --- | --- |
  | **On-Demand Instances** | The full rate, with no commitment | Short or irregular work that cannot be interrupted |
  | **Spot Instances** | AWS can take the capacity back | Work that can restart, at up to 90% off |
  | **Savings Plans** | An hourly spend for 1 or 3 years | Steady usage, at up to 72% off |
  | **Reserved Instances** | An instance configuration for 1 or 3 years | Steady usage that will not change |

  A commitment is charged whether or not you use it. AWS recommends Savings Plans over Reserved Instances. A **Compute
  Savings Plan** follows usage across instance families and Regions, and also covers AWS Fargate and AWS Lambda. An
  **EC2 Instance Savings Plan** gives a deeper discount, but for one family in one Region. Both kinds cover any size or
  operating system.

  ### Capacity is a separate question

  A Savings Plan lowers the bill and does not promise that an instance can be launched. An **On-Demand Capacity
  Reservation** does the opposite. It holds capacity in one Availability Zone, at the On-Demand rate, even while it is
  unused. One that starts immediately can be canceled at any time. The two can be combined.

  ### So is hardware

  Instances normally share physical servers with other customers. **Dedicated Instances** run on hardware that serves
  only your account, but AWS decides where they are placed. A **Dedicated Host** is a whole physical server. You see
  its sockets and cores, choose the instances that run on it, and pay for the host.
sources:
  - title: "AWS decision guide: Choosing a purchasing option for Amazon EC2"
    url: "https://docs.aws.amazon.com/decision-guides/latest/decision-guides/\
      ec2-purchasing-options-aws-how-to-choose.html"
    checked: 2026-12-31
  - title: "Amazon EC2: Reserved Instances overview"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-reserved-instances.html
    checked: 2026-12-31
  - title: "Overview of AWS: Compute"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/compute-services.html
    checked: 2026-12-31
  - title: "Savings Plans: Compute Savings Plans and Reserved Instances"
    url: https://docs.aws.amazon.com/savingsplans/latest/userguide/sp-ris.html
    checked: 2026-12-31
questions:
  - id: six-week-pilot-unknown-load
    title: Paying for a short trial on Amazon EC2
    type: single
    difficulty: easy
    stem: >-
      A company will test a new application on Amazon EC2 for 6 weeks. The instances will run at unpredictable times,
      and a test is ruined if an instance is interrupted. The company can delay a test if necessary. Which purchasing
      option is MOST cost-effective?
    clues:
      - for 6 weeks
      - ruined if an instance is interrupted
    options:
      - id: spot
        text: Spot Instances
        why: AWS can reclaim the capacity in the middle of a run, which would ruin the test.
      - id: reserved
        text: Reserved Instances
        why: A term of 1 or 3 years would go on costing money long after the trial ended.
      - id: on-demand
        text: On-Demand Instances
        correct: true
        why: >-
          The company pays only while instances run, makes no commitment, and does not have its capacity reclaimed.
      - id: capacity
        text: Capacity Reservations
        why: >-
          Reserved capacity is billed between tests too, and a test that can be delayed does not need the guarantee.
    quick_answer: On-Demand Instances suit short, irregular work that must not be interrupted.
    explanation: >-
      On-Demand Instances have no upfront payment and no term. Their hourly rate is higher than the discounted
      options, yet they can produce the lowest total for a brief workload. Each discount has a condition that this
      company cannot meet. Spot Instances require tolerance for interruption, and Reserved Instances reward a long
      period of steady use. A Capacity Reservation is not a discount at all, and it would add charges for idle hours.
      When usage is new, short or unpredictable and must run to completion, start with On-Demand.
    trap: Assuming that the option with the lowest hourly rate gives the lowest total cost.
    sources:
      - title: "AWS decision guide: Choosing a purchasing option for Amazon EC2"
        url: "https://docs.aws.amazon.com/decision-guides/latest/decision-guides/\
          ec2-purchasing-options-aws-how-to-choose.html"
        checked: 2026-12-31
      - title: "Overview of AWS: Compute"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/compute-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: archive-thumbnails-can-restart
    title: Paying for a large one-time batch job
    type: single
    difficulty: easy
    stem: >-
      A museum needs hundreds of Amazon EC2 instances for about a month to convert scanned images. Each image is
      processed independently, and unfinished images are automatically tried again if an instance disappears. There is
      no fixed deadline. Which purchasing option is MOST cost-effective?
    clues:
      - automatically tried again if an instance disappears
      - no fixed deadline
    options:
      - id: spot
        text: Spot Instances
        correct: true
        why: >-
          Spare capacity costs up to 90% less than On-Demand, and this job loses almost nothing when an instance is
          reclaimed.
      - id: savings
        text: Savings Plans
        why: The museum would owe an hourly commitment for at least a year to cover one month of work.
      - id: on-demand
        text: On-Demand Instances
        why: The full rate buys freedom from interruption, which a job that retries its work does not need.
      - id: reserved
        text: Reserved Instances
        why: Their discount depends on a long term, most of which would remain after the images were converted.
    quick_answer: Spot Instances give the deepest discount to work that can be interrupted.
    explanation: >-
      Spot Instances use Amazon EC2 capacity that would otherwise be idle. AWS sells it at a large discount, with no
      commitment, and can take it back when it is needed elsewhere. That arrangement fits fault-tolerant work such as
      batch processing and data analysis. The museum's job repeats any unfinished image and has no deadline, so an
      interruption causes only a small delay. On-Demand Instances would also complete the job, at a higher price. Look
      for a statement that the work can stop and resume before choosing Spot.
    trap: Thinking that a large number of instances calls for a long-term commitment.
    sources:
      - title: "AWS decision guide: Choosing a purchasing option for Amazon EC2"
        url: "https://docs.aws.amazon.com/decision-guides/latest/decision-guides/\
          ec2-purchasing-options-aws-how-to-choose.html"
        checked: 2026-12-31
      - title: "Overview of AWS: Compute"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/compute-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: steady-fleet-switching-to-linux
    title: Discounting steady usage while instances change
    type: single
    difficulty: hard
    stem: >-
      A company will run a steady Amazon EC2 workload on one instance family in one Region for 3 years. During that
      time, it will change instance sizes and move some instances from Windows to Linux. The discount must follow
      these changes automatically. Which purchase offers the LARGEST discount and meets this requirement?
    clues:
      - one instance family in one Region
      - from Windows to Linux
      - LARGEST discount
    options:
      - id: instance-plan
        text: An EC2 Instance Savings Plan
        correct: true
        why: >-
          It saves up to 72% on one family in one Region, and applies automatically whatever the size or operating
          system.
      - id: compute-plan
        text: A Compute Savings Plan
        why: >-
          Its discount stops at 66%, in return for a freedom to change family, Region or service that the company will
          not use.
      - id: convertible
        text: Convertible Reserved Instances
        why: A change of operating system requires a manual exchange, and the discount is smaller as well.
      - id: standard
        text: Standard Reserved Instances
        why: >-
          Their discount is similar, but it is tied to one operating system and would not follow the instances to
          Linux.
    quick_answer: >-
      An EC2 Instance Savings Plan gives the deeper discount within one family and Region, for any size or operating
      system.
    explanation: >-
      A Savings Plan is a promise to spend a certain amount on compute each hour for 1 or 3 years, in return for lower
      rates. An EC2 Instance Savings Plan is limited to one instance family in one Region. Within those limits it
      covers any size or operating system, at up to 72% off. A Compute Savings Plan also follows usage to other
      families and Regions, and to AWS Fargate and AWS Lambda, but saves up to 66%. Reserved Instances do not follow a
      change of operating system automatically. Choose the narrowest commitment that covers the changes that you
      expect.
    trap: Choosing the most flexible plan when the expected changes fit within a cheaper one.
    sources:
      - title: "Savings Plans: Compute Savings Plans and Reserved Instances"
        url: https://docs.aws.amazon.com/savingsplans/latest/userguide/sp-ris.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: results-night-must-launch
    title: Making sure that instances can launch for an event
    type: single
    difficulty: medium
    stem: >-
      A broadcaster must be certain that it can launch 80 Amazon EC2 instances in a specific Availability Zone at any
      moment during the next 10 days. It will not need the instances afterward and does not want a long-term
      commitment. Which option meets these requirements?
    clues:
      - must be certain that it can launch
      - does not want a long-term commitment
    options:
      - id: zonal
        text: Zonal Reserved Instances
        why: These do reserve capacity in one zone, but they come with a term of 1 or 3 years.
      - id: dedicated
        text: Dedicated Instances
        why: Hardware is isolated from other accounts, yet nothing is held for the broadcaster before it launches.
      - id: savings
        text: EC2 Instance Savings Plans
        why: A plan changes the price of usage for a year or more, and sets no capacity aside.
      - id: capacity
        text: Capacity Reservations
        correct: true
        why: Capacity is held in the chosen zone from the moment of creation, and can be canceled after the event.
    quick_answer: An On-Demand Capacity Reservation holds capacity in one zone without a long term.
    explanation: >-
      Launching an instance depends on AWS having that instance type available in the chosen Availability Zone. An
      On-Demand Capacity Reservation removes the uncertainty by holding the capacity for the account. The broadcaster
      pays the On-Demand rate for it, whether or not instances are running, until it cancels the reservation. Zonal
      Reserved Instances hold capacity too, but they are a long commitment for a 10-day need. Keep two questions
      apart: how usage is priced, and whether capacity is guaranteed. A Capacity Reservation answers only the second.
    trap: Believing that a discount commitment such as a Savings Plan also guarantees capacity.
    sources:
      - title: "AWS decision guide: Choosing a purchasing option for Amazon EC2"
        url: "https://docs.aws.amazon.com/decision-guides/latest/decision-guides/\
          ec2-purchasing-options-aws-how-to-choose.html"
        checked: 2026-12-31
      - title: "Amazon EC2: Reserved Instances overview"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-reserved-instances.html
        checked: 2026-12-31
      - title: "Amazon EC2: On-Demand Capacity Reservations"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-capacity-reservations.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: regulator-and-single-tenant-servers
    title: Meeting two rules about physical servers
    type: multiple
    difficulty: hard
    stem: >-
      A bank has two Amazon EC2 workloads that must not share hardware with other AWS customers. Auditors require the
      bank to choose the physical server for the first workload and keep it there. For the second, the bank wants to
      pay by instance and leave placement to AWS. Which options should the bank use? (Choose two.)
    clues:
      - choose the physical server for the first workload
      - pay by instance and leave placement to AWS
    options:
      - id: first-instances
        text: Dedicated Instances for the first workload
        why: They give no view of the underlying server and no control over where an instance is placed.
      - id: first-hosts
        text: Dedicated Hosts for the first workload
        correct: true
        why: The bank gets identifiable physical servers, and can deploy instances to one and keep them there.
      - id: first-capacity
        text: Capacity Reservations for the first workload
        why: A reservation specifies an Availability Zone, and does not let the bank select a server within it.
      - id: second-hosts
        text: Dedicated Hosts for the second workload
        why: Charges are for the whole physical host, however few instances the bank runs on it.
      - id: second-instances
        text: Dedicated Instances for the second workload
        correct: true
        why: >-
          They are isolated from other customers' accounts at the hardware level, while AWS handles their placement.
    quick_answer: Use Dedicated Hosts to control placement, and Dedicated Instances for isolation alone.
    explanation: >-
      Both dedicated options keep other AWS customers off the hardware, so isolation does not separate them. Control
      does. With a Dedicated Host, the customer pays for a physical server, sees its sockets and cores, and decides
      which instances run on it. That satisfies the auditors of the first workload. Dedicated Instances provide
      single-tenant hardware without showing or assigning a particular server, which is all that the second workload
      requires. Choose a host when the identity of the server matters, and Dedicated Instances when only the absence
      of other tenants matters.
    trap: Reading Dedicated Hosts and Dedicated Instances as two names for one offering.
    sources:
      - title: "AWS decision guide: Choosing a purchasing option for Amazon EC2"
        url: "https://docs.aws.amazon.com/decision-guides/latest/decision-guides/\
          ec2-purchasing-options-aws-how-to-choose.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
