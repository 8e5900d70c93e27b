id: transfer-and-storage-charges
title: What data transfer and storage cost
summary: >-
  The direction of a transfer and the boundary that it crosses decide its charge. Storage is billed by what is
  provisioned or what is used, sometimes with minimums and retrieval fees.
objectives:
  CLF-C02: ["4.1.4", "4.1.5"]
lesson: |
  ### Moving data

  **Data transfer** is billed by the amount that moves. Ask which way the data goes, and which boundary it crosses.

  | Path | Transfer charge |
  | --- | --- |
  | In from the internet | None |
  | Out to the internet | Charged |
  | From one Region to another | Charged on the way out of the source Region |
  | Between Availability Zones in a Region | Charged both out and in, though some services waive it |

  Rates vary by service and Region. Free inbound transfer does not make an upload free to keep, because storage is a
  separate charge.

  ### Keeping data

  Amazon Elastic Block Store (Amazon EBS) bills for **provisioned** capacity, which is the size that you choose for a
  volume. An almost empty volume costs as much as a full one. The charge continues while its instance is stopped.

  Amazon S3 bills for **used** capacity. A bucket has no size to choose, and the storage charge follows the objects in
  it.

  ### The conditions on cheaper storage

  S3 storage classes for rarely read data have lower storage rates, with other charges attached. S3
  Standard-Infrequent Access (S3 Standard-IA) has three.

  - A **retrieval fee** applies when data is read.
  - A **minimum storage duration** means that an object deleted early is still billed for 30 days.
  - A **minimum billable size** means that a smaller object is billed as 128 KB.

  The S3 Glacier classes also have retrieval fees and minimum durations. S3 Intelligent-Tiering has no retrieval fee,
  and charges a small monitoring fee for each object. A lower storage rate saves money only when the data fits the
  conditions.
sources:
  - title: "Cost and Usage Reports: Understanding data transfer charges"
    url: https://docs.aws.amazon.com/cur/latest/userguide/cur-data-transfers-charges.html
    checked: 2026-12-31
  - title: "Amazon EBS: What is Amazon Elastic Block Store?"
    url: https://docs.aws.amazon.com/ebs/latest/userguide/what-is-ebs.html
    checked: 2026-12-31
  - title: "Amazon EC2: Instance state changes"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-instance-lifecycle.html
    checked: 2026-12-31
  - title: "Amazon S3: What is Amazon S3?"
    url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/Welcome.html
    checked: 2026-12-31
  - title: "Amazon S3: Understanding and managing storage classes"
    url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/storage-class-intro.html
    checked: 2026-12-31
questions:
  - id: video-pipeline-free-leg
    title: Which movement of data is free
    type: single
    difficulty: easy
    stem: >-
      A media company is estimating the cost of a video application that runs on Amazon EC2. It expects to move about
      20 TB each month along each of four paths. Which path has no data transfer charge?
    clues:
      - about 20 TB each month
      - no data transfer charge
    options:
      - id: out
        text: From an instance to users on the internet
        why: Traffic that leaves AWS for the internet is billed as data transfer out.
      - id: zone
        text: Between instances in two Availability Zones
        why: EC2 traffic between zones is metered, even though it stays inside one Region.
      - id: in
        text: From users on the internet to an instance
        correct: true
        why: AWS does not charge for data that comes in from the internet, whatever the amount.
      - id: region
        text: Between instances in two AWS Regions
        why: The source Region bills for the data that it sends to the other Region.
    quick_answer: Data that enters AWS from the internet has no transfer charge.
    explanation: >-
      The direction of a transfer matters as much as its size. AWS makes no data transfer charge for traffic that
      arrives from the internet, so customers' uploads add nothing to this part of the bill. Sending the same videos
      back to viewers is charged. Traffic that stays within AWS is not automatically free either: moving data between
      Regions has a charge, and so does moving it between EC2 instances in different Availability Zones. When
      estimating a workload, count what goes out and what crosses a zone or Region boundary.
    trap: Assuming that traffic is free whenever it stays on the AWS network.
    sources:
      - title: "Cost and Usage Reports: Understanding data transfer charges"
        url: https://docs.aws.amazon.com/cur/latest/userguide/cur-data-transfers-charges.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: replicas-in-zone-and-region
    title: Paying for replication traffic
    type: multiple
    difficulty: hard
    stem: >-
      A company runs a database on an Amazon EC2 instance. The instance sends changes to a standby instance in another
      Availability Zone of the same Region, and to a recovery instance in a second Region. How is this data transfer
      billed? (Choose two.)
    clues:
      - another Availability Zone of the same Region
      - in a second Region
    options:
      - id: zone-both
        text: Traffic between the zones is charged at both ends.
        correct: true
        why: Within a Region, the data is metered as it leaves one instance and again as it enters the other.
      - id: zone-sender
        text: Traffic between the zones is charged at the sending end only.
        why: The standby's inbound traffic is billed too, unlike data that arrives from another Region.
      - id: zone-free
        text: Traffic between the zones is free at both ends.
        why: Some services waive this charge, but traffic between EC2 instances in different zones is billed.
      - id: region-both
        text: Traffic between the Regions is charged at both ends.
        why: The destination records the incoming data as usage, with no charge attached to it.
      - id: region-sender
        text: Traffic between the Regions is charged at the sending end only.
        correct: true
        why: The price is set by the data that leaves the source Region, and its arrival is free.
    quick_answer: >-
      Transfer between zones is charged in both directions, and transfer between Regions only at the source.
    explanation: >-
      Copies in other locations improve resilience, and the traffic that keeps them current has a price. The two
      boundaries are billed differently. Between Availability Zones in one Region, both the outbound and the inbound
      side of an EC2 transfer are charged. Between Regions, the charge is for data that goes out of the source Region,
      and nothing is charged for the same data coming into the destination. The familiar rule that inbound data is
      free therefore holds for the internet and for other Regions, but not for a neighboring zone.
    trap: Applying the rule that inbound data is free to traffic between Availability Zones.
    sources:
      - title: "Cost and Usage Reports: Understanding data transfer charges"
        url: https://docs.aws.amazon.com/cur/latest/userguide/cur-data-transfers-charges.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: half-empty-volume-and-bucket
    title: Billable storage in Amazon EBS and Amazon S3
    type: single
    difficulty: medium
    stem: >-
      A company has a 500 GB Amazon EBS volume that holds 100 GB of files. The volume's Amazon EC2 instance is stopped
      for a whole month. The company also keeps 200 GB of objects in S3 Standard throughout that month. How much
      storage is billed in total?
    clues:
      - 500 GB Amazon EBS volume
      - stopped for a whole month
      - 200 GB of objects
    options:
      - id: bucket-only
        text: >-
          200 GB
        why: Stopping an instance ends its compute charge, while its volume continues to be billed.
      - id: used
        text: >-
          300 GB
        why: This counts only the files on the volume, but Amazon EBS charges for the empty space as well.
      - id: volume-only
        text: >-
          500 GB
        why: The volume is counted correctly here, and the objects in Amazon S3 have been left out.
      - id: provisioned
        text: >-
          700 GB
        correct: true
        why: All 500 GB of the provisioned volume are billed, along with the 200 GB that is stored in Amazon S3.
    quick_answer: The bill covers 500 GB of provisioned EBS capacity and 200 GB of used S3 storage.
    explanation: >-
      The two services measure storage differently. Amazon Elastic Block Store (Amazon EBS) charges for the capacity
      that is provisioned, so a 500 GB volume is billed as 500 GB no matter how little it contains. The volume also
      exists independently of whether its instance is running, and stopping the instance does not pause the charge.
      Amazon S3 has no capacity to provision and charges for the data that is actually stored. The company is
      therefore billed for 500 GB at the EBS rate and 200 GB at the S3 rate.
    trap: Taking pay-as-you-go to mean that empty or idle block storage costs nothing.
    sources:
      - title: "Amazon EBS: What is Amazon Elastic Block Store?"
        url: https://docs.aws.amazon.com/ebs/latest/userguide/what-is-ebs.html
        checked: 2026-12-31
      - title: "Amazon S3: What is Amazon S3?"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/Welcome.html
        checked: 2026-12-31
      - title: "Amazon EC2: Instance state changes"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-instance-lifecycle.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: exports-deleted-after-five-days
    title: An unexpected charge for temporary files
    type: single
    difficulty: medium
    stem: >-
      A company uploads 2 GB export files over the internet directly to S3 Standard-Infrequent Access (S3
      Standard-IA). The files are never read, and each is deleted after 5 days. The cost is about six times what the
      company estimated from the storage rate. Which charge explains the difference?
    clues:
      - never read
      - deleted after 5 days
    options:
      - id: retrieval
        text: The per-GB data retrieval fee
        why: Retrieval is billed when objects are read, and nobody reads these files.
      - id: duration
        text: The minimum storage duration
        correct: true
        why: Each object is billed for 30 days, which is six times as long as the company keeps it.
      - id: size
        text: The minimum billable object size
        why: Only objects that are smaller than 128 KB are rounded up, and these are far larger.
      - id: transfer
        text: The data transfer fee
        why: Uploads from the internet carry no transfer charge, and no data is sent out.
    quick_answer: S3 Standard-IA bills every object for at least 30 days.
    explanation: >-
      S3 Standard-IA has a lower storage rate than S3 Standard because it is meant for data that is kept for a long
      time and seldom read. One condition of that rate is a minimum storage duration of 30 days. An object can be
      deleted sooner, but the remaining days are still charged. Files that live for 5 days therefore cost as much as
      files that live for 30. The class also has a retrieval fee and a minimum billable size, and the scenario
      excludes both. Check how long data lives before moving it to a cheaper class.
    trap: Judging a storage class by how rarely data is read and ignoring how briefly it is kept.
    sources:
      - title: "Amazon S3: Understanding and managing storage classes"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/storage-class-intro.html
        checked: 2026-12-31
      - title: "Cost and Usage Reports: Understanding data transfer charges"
        url: https://docs.aws.amazon.com/cur/latest/userguide/cur-data-transfers-charges.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: old-scans-read-every-day
    title: A higher bill after a change in access
    type: single
    difficulty: medium
    stem: >-
      A company has kept the same 50 MB images in S3 Standard-Infrequent Access (S3 Standard-IA) for a year. A new
      analytics job in the same Region now reads every image daily. Nothing is added or deleted, but the Amazon S3
      bill rises sharply. Which charge is the MOST likely cause?
    clues:
      - reads every image daily
      - Nothing is added or deleted
    options:
      - id: retrieval
        text: The per-GB data retrieval fee
        correct: true
        why: This class charges for the data that is read, and the job now reads the entire collection every day.
      - id: monitoring
        text: The per-object monitoring fee
        why: Monitoring is a charge of S3 Intelligent-Tiering, which these images do not use.
      - id: duration
        text: The minimum storage duration
        why: The images passed the 30-day minimum long ago, and none of them is being removed.
      - id: out
        text: The internet data transfer fee
        why: The job runs in the same Region, so the images are not sent out to the internet.
    quick_answer: S3 Standard-IA charges a retrieval fee each time data is read.
    explanation: >-
      The infrequent access classes trade a lower price for keeping data against a fee for reading it. While the
      images were rarely opened, that trade saved money. A job that reads all of them every day pays to retrieve the
      whole collection about 30 times a month, which can far outweigh the saving. The objects are still available in
      milliseconds, so nothing in the application's performance warns of the cost. Retrieval is separate from data
      transfer, and it applies even when the reader is in the same Region.
    trap: Believing that reading an object is free as long as the data stays in its Region.
    sources:
      - title: "Amazon S3: Understanding and managing storage classes"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/storage-class-intro.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
