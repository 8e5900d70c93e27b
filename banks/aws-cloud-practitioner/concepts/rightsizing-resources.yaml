id: rightsizing-resources
title: Rightsizing resources
summary: >-
  An instance costs the same whether it is busy or idle. Its utilization figures, and the hours in which it is needed,
  show what to change.
objectives:
  CLF-C02: ["1.4.4"]
lesson: |
  **Rightsizing** is matching the size of a resource to the work that it really does, at the lowest cost that still
  meets its performance needs. It matters because an Amazon EC2 On-Demand Instance is billed while it runs, even when
  it is idle. **Utilization** is the share of its CPU, memory or network capacity that is in use.

  | What the figures show | What to do |
  | --- | --- |
  | Always needed, with plenty to spare even at the peak | Change to a smaller instance type |
  | CPU, memory or network is at its limit | Change to an instance type with more of it |
  | Idle between uses, with software or data to keep | Stop it between uses |
  | No longer needed, or easy to recreate with nothing to keep | Terminate it |

  Look at peaks as well as averages, and at memory as well as CPU. Rightsizing can raise the bill, because one
  exhausted resource is enough to make an instance too small.

  ### Stopping and terminating

  A **stopped** instance has no usage charge and can be started again. Its Amazon Elastic Block Store (Amazon EBS)
  volumes keep their data, and are still billed. A **terminated** instance is gone for good. By default its root
  volume is deleted with it, while other volumes may remain and keep costing money.

  ### AWS Compute Optimizer

  Once you opt in, **AWS Compute Optimizer** reads utilization metrics from Amazon CloudWatch and recommends sizes. It
  covers EC2 instances, EBS volumes, AWS Lambda functions and more, and it points out idle resources. It rates an
  instance as **over-provisioned** (too large), **under-provisioned** (too small) or **optimized**.

  By default it looks back 14 days, so it can miss a monthly peak. To see an instance's memory use, it needs the
  CloudWatch agent or another monitoring tool. Workloads also change, which makes rightsizing a regular review and not
  a single step of a migration.
sources:
  - title: "Compute Optimizer: What is AWS Compute Optimizer?"
    url: https://docs.aws.amazon.com/compute-optimizer/latest/ug/what-is-compute-optimizer.html
    checked: 2026-12-31
  - title: "Compute Optimizer: Viewing EC2 instance recommendations"
    url: https://docs.aws.amazon.com/compute-optimizer/latest/ug/view-ec2-recommendations.html
    checked: 2026-12-31
  - title: "Amazon EC2: Instance type changes"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-instance-resize.html
    checked: 2026-12-31
  - title: "Amazon EC2: Instance state changes"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-instance-lifecycle.html
    checked: 2026-12-31
questions:
  - id: order-tracking-server-after-migration
    title: Acting on utilization after a migration
    type: single
    difficulty: easy
    stem: >-
      A company migrated an order-tracking server to an Amazon EC2 On-Demand Instance with the same specifications as
      the old hardware. Customers use it at all hours. In 3 months, CPU utilization has never passed 12% and memory
      utilization has never passed 20%. Which action will reduce the monthly cost and still meet demand?
    clues:
      - use it at all hours
      - never passed 12%
      - never passed 20%
    options:
      - id: schedule
        text: Stop the instance outside business hours.
        why: Customers track orders at night too, and a stopped instance cannot answer them.
      - id: smaller
        text: Change to a smaller instance type.
        correct: true
        why: >-
          Even the peaks leave most of the CPU and memory unused, so a cheaper size can carry the same load all day.
      - id: terminate
        text: Terminate the instance.
        why: Light use is still use. Termination would permanently remove a server that customers depend on.
      - id: larger
        text: Change to a larger instance type.
        why: Nothing is near its limit, so extra capacity would raise the hourly rate for no gain.
    quick_answer: An instance that is always needed but barely used, even at its peak, should be made smaller.
    explanation: >-
      Rightsizing matches the capacity of a resource to its measured demand. Copying the specifications of an
      on-premises server often produces an over-provisioned instance, and the company pays for that capacity whether
      or not it is used. Three months of figures show that neither CPU nor memory comes close to its limit. The
      application has no hours in which it can be switched off, so the saving must come from a lower hourly rate. The
      instance must be stopped once for the change, and from then on the company pays the new type's rate.
    trap: Reading low utilization as a sign that nobody needs the server.
    sources:
      - title: "Compute Optimizer: Viewing EC2 instance recommendations"
        url: https://docs.aws.amazon.com/compute-optimizer/latest/ug/view-ec2-recommendations.html
        checked: 2026-12-31
      - title: "Amazon EC2: Instance type changes"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-instance-resize.html
        checked: 2026-12-31
      - title: "Amazon EC2: Instance state changes"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-instance-lifecycle.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: reporting-server-slow-with-quiet-cpu
    title: Reading CPU and memory figures together
    type: single
    difficulty: hard
    stem: >-
      A company runs a reporting application on an Amazon EC2 instance that offices around the world use day and
      night. CPU utilization averages 30%. Memory utilization stays above 97%, and reports often fail to finish. The
      company is conducting a rightsizing review. Which action should the company take?
    clues:
      - Memory utilization stays above 97%
      - reports often fail to finish
    options:
      - id: smaller
        text: Change to a smaller instance type.
        why: A step down would take away memory, the one resource that the application has already exhausted.
      - id: schedule
        text: Stop the instance outside business hours.
        why: Some office is always working, and fewer running hours would add no memory for the reports.
      - id: keep
        text: Keep the current instance type.
        why: >-
          An instance counts as optimized only if every specification meets the need. This one falls short on memory.
      - id: larger
        text: Change to a larger instance type.
        correct: true
        why: >-
          One exhausted resource makes an instance under-provisioned, and a larger size supplies the memory that the
          reports lack.
    quick_answer: Exhausted memory makes the instance under-provisioned, whatever its CPU figure says.
    explanation: >-
      The aim of rightsizing is the lowest cost at which a workload still performs as required, so a review can end in
      a bigger instance. AWS Compute Optimizer rates an instance as under-provisioned when at least one specification,
      such as CPU, memory or network, falls short. It rates an instance as over-provisioned only when nothing falls
      short. Here the spare CPU is beside the point, because memory is full and work is failing. The company needs a
      type with more memory. Check every resource before concluding that an instance is too big.
    trap: Assuming that rightsizing always means downsizing, or judging by CPU alone.
    sources:
      - title: "Compute Optimizer: Viewing EC2 instance recommendations"
        url: https://docs.aws.amazon.com/compute-optimizer/latest/ug/view-ec2-recommendations.html
        checked: 2026-12-31
      - title: "Amazon EC2: Instance type changes"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-instance-resize.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: test-server-rebuilt-each-morning
    title: Lowering the cost of a test server
    type: single
    difficulty: medium
    stem: >-
      A company tests software on an Amazon EC2 On-Demand Instance for 6 hours each weekday, at 75% utilization. A
      script can launch a fresh copy in minutes. Results go to Amazon S3, so nothing on the instance's large Amazon
      EBS root volume needs to be kept. Which action will save the MOST money?
    clues:
      - A script can launch a fresh copy in minutes
      - nothing on the instance's large Amazon EBS root volume needs to be kept
    options:
      - id: schedule
        text: Stop the instance at the end of each workday.
        why: >-
          The root volume of a stopped instance is still billed, so the company would pay all night to store data that
          it does not need.
      - id: smaller
        text: Change the instance to the next smaller size.
        why: >-
          At 75% utilization there is little room to shrink, and the instance would go on running through nights and
          weekends.
      - id: terminate
        text: Terminate the instance at the end of each workday.
        correct: true
        why: >-
          Usage charges end and, by default, the root volume is deleted. Neither is billed again until the script
          launches the next copy.
      - id: larger
        text: Change the instance to the next larger size.
        why: Tests might finish sooner, but a higher rate would be billed for every idle hour.
    quick_answer: >-
      Terminating a server that is easy to recreate ends the charges for both the instance and its root volume.
    explanation: >-
      This instance is the right size while it works, so the waste lies in the hours when it does nothing. Stopping
      and terminating both end the usage charge. They differ in what happens to storage. A stopped instance keeps its
      Amazon EBS volumes, and the company keeps paying for them. Termination is permanent and by default deletes the
      root volume. That would be a loss if the volume held anyone's work, but the results are safe in Amazon S3 and a
      script supplies a new server. When nothing on a server must be kept, treat it as disposable.
    trap: Believing that a stopped instance leaves nothing to pay for.
    sources:
      - title: "Amazon EC2: Instance state changes"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-instance-lifecycle.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: server-idle-between-campaigns
    title: Cutting the charges for an idle instance
    type: single
    difficulty: easy
    stem: >-
      A company finds an Amazon EC2 On-Demand Instance that has been idle since a marketing campaign ended. The next
      campaign, in 3 months, will need the software and data on its Amazon EBS root volume, which has default settings
      and no backup. Which action will save the MOST money while meeting this need?
    clues:
      - will need the software and data
      - default settings and no backup
    options:
      - id: stop
        text: Stop the instance.
        correct: true
        why: >-
          The usage charge ends, while the root volume keeps its contents until the instance is started for the next
          campaign.
      - id: smaller
        text: Downsize the instance.
        why: Even the smallest type is charged while it runs, and this one has no work to do for 3 months.
      - id: terminate
        text: Terminate the instance.
        why: >-
          By default the root volume is deleted with the instance, and it holds the only copy of the software and
          data.
      - id: reboot
        text: Reboot the instance.
        why: A reboot only restarts the operating system, and billing continues as it did before.
    quick_answer: A stopped instance has no usage charge and keeps the data on its EBS volumes.
    explanation: >-
      An On-Demand Instance is billed for as long as it runs, whether or not it does anything. A rightsizing review
      therefore looks for idle instances as well as those of the wrong size. What to do with one depends on whether
      anybody will return to it. Termination is permanent, and by default it deletes the root volume. Stopping also
      ends the usage charge, but preserves the Amazon EBS volumes, so the company can start the same server again
      later. It pays only for that storage in the meantime. Ask the owner what must be kept before removing anything.
    trap: Assuming that an idle instance is an unwanted one, or that its root volume outlives termination.
    sources:
      - title: "Amazon EC2: Instance state changes"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-instance-lifecycle.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: size-advice-for-many-resources
    title: Getting rightsizing recommendations
    type: single
    difficulty: easy
    stem: >-
      A company runs hundreds of Amazon EC2 instances, Amazon EBS volumes and AWS Lambda functions. The company wants
      a service to analyze their recent utilization and propose a better size for each resource that is too large or
      too small. Which AWS service meets this requirement?
    clues:
      - analyze their recent utilization
      - propose a better size
    options:
      - id: cloudwatch
        text: Amazon CloudWatch
        why: >-
          CloudWatch collects the utilization metrics, but leaves it to someone else to work out which sizes would
          fit.
      - id: optimizer
        text: AWS Compute Optimizer
        correct: true
        why: >-
          It compares each resource's specifications with its metrics, and recommends sizes for instances, volumes and
          functions.
      - id: ssm
        text: AWS Systems Manager
        why: Its tools patch servers and run commands on them. They do not derive resource sizes from utilization.
      - id: config
        text: AWS Config
        why: A rule can flag an instance type that breaks company policy, without regard to how busy the instance is.
    quick_answer: AWS Compute Optimizer turns utilization metrics into rightsizing recommendations.
    explanation: >-
      AWS Compute Optimizer examines how a resource is configured and how heavily it has been used, by default over
      the last 14 days. It reports whether the resource fits its workload and suggests alternatives, with graphs of
      the utilization to expect from each. The measurements come from Amazon CloudWatch, which is why the two are easy
      to confuse. CloudWatch supplies the figures, and Compute Optimizer supplies the advice. An account must opt in
      before any analysis begins, and recommendations from the default analysis carry no additional charge.
    trap: Picking the service that gathers the metrics when the need is for advice based on them.
    sources:
      - title: "Compute Optimizer: What is AWS Compute Optimizer?"
        url: https://docs.aws.amazon.com/compute-optimizer/latest/ug/what-is-compute-optimizer.html
        checked: 2026-12-31
      - title: "CloudWatch: What is Amazon CloudWatch?"
        url: https://docs.aws.amazon.com/AmazonCloudWatch/latest/monitoring/WhatIsCloudWatch.html
        checked: 2026-12-31
      - title: "AWS Config: What is AWS Config?"
        url: https://docs.aws.amazon.com/config/latest/developerguide/WhatIsConfig.html
        checked: 2026-12-31
      - title: "Systems Manager: What is AWS Systems Manager?"
        url: https://docs.aws.amazon.com/systems-manager/latest/userguide/what-is-systems-manager.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
