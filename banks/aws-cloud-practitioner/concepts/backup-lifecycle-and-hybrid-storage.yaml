id: backup-lifecycle-and-hybrid-storage
title: Protecting, aging and extending stored data
summary: >-
  Stored data has to be protected from mistakes and disasters, retired when it is old, and sometimes reached from a data
  center. A different AWS tool handles each need.
objectives:
  CLF-C02: ["3.6.5", "3.6.6", "3.6.7"]
lesson: |
  ### Protecting data

  **AWS Backup** manages backups for many services in one place, including Amazon EC2, EBS, RDS, DynamoDB, EFS and S3. A
  **backup plan** says how often to back up and how long to keep the copies. It can select resources by tag, apply
  across accounts, and copy backups to other Regions.

  **S3 Versioning** is a setting of one bucket, and is off by default. With it on, overwriting an object adds a new
  version, and deleting one only adds a **delete marker**. Earlier versions can be recovered, and each is billed as a
  full object.

  **AWS Elastic Disaster Recovery** protects whole servers, on premises or in the cloud. It continuously copies their
  disks to a low-cost staging area in AWS, and launches them as instances when needed. It can typically meet a
  **recovery point objective** (RPO, the data loss that a business accepts) of seconds, and a **recovery time
  objective** (RTO, the downtime that it accepts) of minutes. Its history covers a year at most.

  ### Aging data

  An **S3 Lifecycle** configuration acts on objects by age. A **transition** moves them to a cheaper storage class, and
  an **expiration** deletes them. It can remove old versions too. It controls cost and retention, and makes no copies.

  ### Extending a data center

  **AWS Storage Gateway** is **hybrid** storage: an appliance at your site gives local applications access to storage in
  AWS through standard protocols. Its **S3 File Gateway** offers NFS or SMB file shares, stores the files in Amazon S3,
  and keeps a local **cache** for fast access.

  | The need | The tool |
  | --- | --- |
  | One backup policy for several services | AWS Backup |
  | Undoing an overwrite or deletion in a bucket | S3 Versioning |
  | Running servers again within minutes | Elastic Disaster Recovery |
  | Archiving or deleting objects by age | S3 Lifecycle |
  | Cloud capacity behind a local file share | Storage Gateway |
sources:
  - title: "AWS Backup: What is AWS Backup?"
    url: https://docs.aws.amazon.com/aws-backup/latest/devguide/whatisbackup.html
    checked: 2026-12-31
  - title: "AWS Backup: Amazon S3 backups"
    url: https://docs.aws.amazon.com/aws-backup/latest/devguide/s3-backups.html
    checked: 2026-12-31
  - title: "S3: Managing the lifecycle of objects"
    url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/object-lifecycle-mgmt.html
    checked: 2026-12-31
  - title: "S3: Versioning"
    url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/Versioning.html
    checked: 2026-12-31
  - title: "Storage Gateway: What is Amazon S3 File Gateway?"
    url: https://docs.aws.amazon.com/filegateway/latest/files3/what-is-file-s3.html
    checked: 2026-12-31
  - title: "Elastic Disaster Recovery: Concepts"
    url: https://docs.aws.amazon.com/drs/latest/userguide/CloudEndure-Concepts.html
    checked: 2026-12-31
  - title: "Overview of AWS: Storage"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/storage-services.html
    checked: 2026-12-31
questions:
  - id: one-schedule-for-three-services
    title: Applying one retention policy across AWS services
    type: single
    difficulty: easy
    stem: >-
      A company uses separate scripts to make nightly copies of its Amazon EBS volumes, Amazon RDS databases, and Amazon
      DynamoDB tables. It wants to replace the scripts with one policy that sets the schedule and retention period, and
      to monitor the results in one place. Which AWS service or feature meets these requirements?
    clues:
      - Amazon EBS volumes, Amazon RDS databases, and Amazon DynamoDB tables
      - one policy
    options:
      - id: lifecycle
        text: Amazon S3 Lifecycle
        why: Its rules move or delete objects in a bucket, and cannot make a copy of a volume, database or table.
      - id: drs
        text: AWS Elastic Disaster Recovery
        why: It replicates the disks of servers, and so cannot cover managed services such as Amazon RDS and DynamoDB.
      - id: backup
        text: AWS Backup
        correct: true
        why: >-
          One backup plan can apply a schedule and a retention period to all three kinds of resource, with a dashboard
          of the jobs.
      - id: gateway
        text: AWS Storage Gateway
        why: >-
          The gateway connects on-premises applications to cloud storage. It does not schedule copies of AWS databases.
    quick_answer: AWS Backup applies one backup plan to resources in many AWS services.
    explanation: >-
      Many AWS services have a backup feature of their own, each with separate settings. AWS Backup puts them under
      common control. The company writes a backup plan that states when to take backups and how long to keep them, and
      assigns resources to it, for example by tag. The console then shows backup activity for all of them, which also
      helps with audits. S3 Lifecycle has retention rules too, but only for objects that are already in a bucket. When a
      scenario asks for central, policy-based backups across services, choose AWS Backup.
    trap: Supposing that S3 Lifecycle rules govern the retention of every kind of AWS data.
    sources:
      - title: "AWS Backup: What is AWS Backup?"
        url: https://docs.aws.amazon.com/aws-backup/latest/devguide/whatisbackup.html
        checked: 2026-12-31
      - title: "Overview of AWS: Storage"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/storage-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: logs-age-out-on-schedule
    title: Archiving and deleting logs by age
    type: single
    difficulty: easy
    stem: >-
      A company writes application logs to an Amazon S3 bucket. To control costs, it wants each log moved to an archive
      storage class 90 days after creation and removed after 5 years. The company does not want to write code. Which AWS
      service or feature meets these requirements?
    clues:
      - 90 days after creation
      - removed after 5 years
    options:
      - id: lifecycle
        text: S3 Lifecycle
        correct: true
        why: A transition action can archive each log at 90 days, and an expiration action can delete it at 5 years.
      - id: it
        text: S3 Intelligent-Tiering
        why: Objects move according to when they were last read, not when they were created, and they are never deleted.
      - id: backup
        text: AWS Backup
        why: >-
          Its retention settings apply to the backups that it makes. The original logs would stay in the bucket
          unchanged.
      - id: versioning
        text: S3 Versioning
        why: Keeping earlier versions increases what is stored, and does nothing to objects as they grow older.
    quick_answer: S3 Lifecycle rules transition and expire objects according to their age.
    explanation: >-
      An S3 Lifecycle configuration is a set of rules on a bucket. Transition actions move objects to another storage
      class after a given time, and expiration actions delete them. Amazon S3 applies the rules to existing and new
      objects, so there is no script to run. This suits data whose value falls on a known timetable, such as logs and
      records with a retention period. S3 Intelligent-Tiering also moves data to cheaper storage, but it responds to
      access and keeps objects indefinitely. A fixed schedule, especially one that ends in deletion, calls for a
      lifecycle rule.
    trap: Confusing movement by age with movement by access pattern.
    sources:
      - title: "S3: Managing the lifecycle of objects"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/object-lifecycle-mgmt.html
        checked: 2026-12-31
      - title: "S3: Storage classes"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/storage-class-intro.html
        checked: 2026-12-31
      - title: "S3: Versioning"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/Versioning.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: price-lists-saved-over
    title: Recovering from an accidental overwrite in Amazon S3
    type: single
    difficulty: medium
    stem: >-
      Employees update price lists in an Amazon S3 bucket many times a day and sometimes overwrite a file by mistake.
      The company wants every earlier state of each file to remain in that same bucket, ready to download. Which AWS
      service or feature meets this requirement?
    clues:
      - every earlier state of each file
      - in that same bucket
    options:
      - id: backup
        text: AWS Backup
        why: >-
          Its recovery points are held in a backup vault, away from the bucket, and it needs versioning turned on first
          anyway.
      - id: replication
        text: S3 Replication
        why: >-
          Replication copies objects into another bucket, whereas the company wants the history to stay where the files
          are.
      - id: lifecycle
        text: S3 Lifecycle
        why: Rules can archive or delete what a bucket holds, but they cannot preserve content that an upload replaces.
      - id: versioning
        text: S3 Versioning
        correct: true
        why: >-
          Each overwrite creates a new version and leaves the previous ones in the bucket, where any of them can be
          retrieved.
    quick_answer: S3 Versioning keeps every version of an object in its bucket.
    explanation: >-
      In a bucket without versioning, uploading a file under an existing name replaces the old content for good. With S3
      Versioning enabled, the upload becomes the current version and the earlier ones remain. Deletions can be undone
      too, because Amazon S3 adds a delete marker instead of removing the data. The feature is off by default and cannot
      bring back anything that was lost before it was enabled. Each version is billed as a whole object, so companies
      often add a lifecycle rule to expire old ones. AWS Backup adds separate copies on top of this protection.
    trap: Assuming that any need to recover data calls for a separate backup service.
    sources:
      - title: "S3: Versioning"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/Versioning.html
        checked: 2026-12-31
      - title: "AWS Backup: Amazon S3 backups"
        url: https://docs.aws.amazon.com/aws-backup/latest/devguide/s3-backups.html
        checked: 2026-12-31
      - title: "S3: Managing the lifecycle of objects"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/object-lifecycle-mgmt.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: office-file-server-nearly-full
    title: Giving an on-premises application more storage
    type: single
    difficulty: medium
    stem: >-
      An engineering firm's on-premises file storage is almost full. Its design application must stay on premises and
      continue to use SMB file shares. The firm wants to keep the files in AWS, with a local cache so that recently used
      drawings open quickly. Which AWS service meets these requirements?
    clues:
      - must stay on premises
      - with a local cache
    options:
      - id: fsx
        text: Amazon FSx for Windows File Server
        why: >-
          The shares would be hosted in AWS with no cache in the office, so each drawing would cross the network when
          opened.
      - id: gateway
        text: AWS Storage Gateway
        correct: true
        why: >-
          An S3 File Gateway in the office presents SMB shares, stores the files in Amazon S3, and caches data locally.
      - id: drs
        text: AWS Elastic Disaster Recovery
        why: Replicating the file server prepares for its failure, while leaving its disks just as full as before.
      - id: backup
        text: AWS Backup
        why: Backups are copies kept for restoring. The application cannot work on them as it does on a live share.
    quick_answer: Storage Gateway puts cloud storage behind a local file share, with a cache on premises.
    explanation: >-
      AWS Storage Gateway is a hybrid storage service. The firm runs a gateway, typically as a virtual machine, in its
      own building. The S3 File Gateway type looks like an ordinary SMB or NFS file server, so the design application
      does not change. Behind it, files are stored as objects in Amazon S3, where space does not run out, and a local
      cache provides low-latency access. FSx for Windows File Server also offers SMB, and would be a natural choice if
      the application moved to AWS. On-premises applications plus cloud capacity plus a cache describes Storage Gateway.
    trap: Letting the SMB protocol decide while overlooking the need for a local cache.
    sources:
      - title: "Storage Gateway: What is Amazon S3 File Gateway?"
        url: https://docs.aws.amazon.com/filegateway/latest/files3/what-is-file-s3.html
        checked: 2026-12-31
      - title: "Overview of AWS: Storage"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/storage-services.html
        checked: 2026-12-31
      - title: "Elastic Disaster Recovery: Concepts"
        url: https://docs.aws.amazon.com/drs/latest/userguide/CloudEndure-Concepts.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: accounting-servers-years-ago
    title: Recovering servers to a much earlier state
    type: single
    difficulty: hard
    stem: >-
      A manufacturer runs its accounting system on Amazon EC2 instances. From now on, it must be able to recover the
      complete servers as they were on the first day of any month, going back up to 7 years. A recovery can take a
      full day. Which AWS service meets these requirements?
    clues:
      - going back up to 7 years
      - A recovery can take a full day
    options:
      - id: backup
        text: AWS Backup
        correct: true
        why: >-
          A backup plan can copy whole EC2 instances every month and keep each copy for 7 years, ready to be restored.
      - id: gateway
        text: AWS Storage Gateway
        why: It connects applications to cloud storage, and does not capture or restore complete EC2 instances.
      - id: dms
        text: AWS Database Migration Service
        why: >-
          AWS DMS replicates only the contents of databases, and keeps no history of whole servers.
      - id: drs
        text: AWS Elastic Disaster Recovery
        why: >-
          Its recovery points are kept for 365 days at most. It is built to bring back a recent state within minutes.
    quick_answer: AWS Backup takes scheduled copies of EC2 instances and can keep them for years.
    explanation: >-
      Two of these services can bring back a whole server. AWS Elastic Disaster Recovery replicates disks
      continuously, so that servers can run again within minutes after losing only seconds of data. Its history is
      short, at 7 days by default and a year at most. AWS Backup takes copies on a schedule and keeps them for as long
      as the backup plan says, which can be decades. The manufacturer needs old copies and can wait for them, so
      backups fit. Choose disaster recovery when downtime and data loss must be very small, and backups for long-term
      retention.
    trap: Treating disaster recovery as a better form of backup that also keeps long-term history.
    sources:
      - title: "AWS Backup: Backup plan options and configuration"
        url: https://docs.aws.amazon.com/aws-backup/latest/devguide/plan-options-and-configuration.html
        checked: 2026-12-31
      - title: "Elastic Disaster Recovery: Concepts"
        url: https://docs.aws.amazon.com/drs/latest/userguide/CloudEndure-Concepts.html
        checked: 2026-12-31
      - title: "AWS Backup: What is AWS Backup?"
        url: https://docs.aws.amazon.com/aws-backup/latest/devguide/whatisbackup.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
