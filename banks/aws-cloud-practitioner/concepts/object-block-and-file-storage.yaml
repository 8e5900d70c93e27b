id: object-block-and-file-storage
title: Object, block and file storage
summary: >-
  AWS storage comes in three forms. How an application reaches its data, how many servers share it, and how long it must
  last decide between the services.
objectives:
  CLF-C02: ["3.6.1", "3.6.3", "3.6.4"]
lesson: |
  Choose storage by how the application expects to reach its data.

  ### Objects

  **Amazon Simple Storage Service (Amazon S3)** keeps **objects**, which are files with their metadata, in **buckets**.
  Applications store and fetch them through web requests, from anywhere. There is no capacity to provision. It suits
  media, backups, data for analytics and static websites.

  ### Blocks

  **Block storage** appears to a server as a disk, which the operating system formats.

  - **Amazon Elastic Block Store (Amazon EBS)** provides persistent **volumes** for Amazon EC2 instances. A volume lives
    in one Availability Zone, normally serves one instance at a time, and can be detached and moved to another. A
    **snapshot** is its backup.
  - **Instance store** is disk space physically attached to the instance's host, included in the price of some instance
    types. Its data survives a reboot, but is erased when the instance stops, hibernates or terminates. Use it for
    caches and scratch files.

  ### Files

  **File storage** is a shared tree of folders that many servers **mount**, or connect to, at once.

  - **Amazon Elastic File System (Amazon EFS)** serves Linux through the **NFS** protocol. It grows and shrinks
    automatically, and can span Availability Zones.
  - **Amazon FSx** runs well-known file systems for you. **FSx for Windows File Server** uses the **SMB** protocol and
    integrates with Active Directory.

  | Service | Form | Shared by many servers | Survives an instance stop |
  | --- | --- | --- | --- |
  | Amazon S3 | Object | Yes, by web requests | Yes |
  | Amazon EBS | Block | Not normally | Yes |
  | Instance store | Block | No | No |
  | Amazon EFS | File | Yes, Linux | Yes |
  | FSx for Windows File Server | File | Yes, by SMB | Yes |

  The word "file" in a scenario proves little, since all five can hold files. Look for the way that they are accessed.
sources:
  - title: "Overview of AWS: Storage"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/storage-services.html
    checked: 2026-12-31
  - title: "EC2: Storage options"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/Storage.html
    checked: 2026-12-31
  - title: "EC2: Instance store"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/InstanceStorage.html
    checked: 2026-12-31
  - title: "EC2: Data persistence for instance store volumes"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/instance-store-lifetime.html
    checked: 2026-12-31
  - title: "EFS: What is Amazon Elastic File System?"
    url: https://docs.aws.amazon.com/efs/latest/ug/whatisefs.html
    checked: 2026-12-31
  - title: "EBS: Multi-Attach"
    url: https://docs.aws.amazon.com/ebs/latest/userguide/ebs-volumes-multi.html
    checked: 2026-12-31
  - title: "S3: Hosting a static website"
    url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/WebsiteHosting.html
    checked: 2026-12-31
questions:
  - id: product-manuals-by-link
    title: Storing downloads without running a server
    type: single
    difficulty: easy
    stem: >-
      A manufacturer has millions of product manuals in PDF files, and the collection keeps growing. Customers must be
      able to download each file directly from the storage service through a web link. The company does not want to run
      servers or provision capacity. Which AWS service should store the files?
    clues:
      - directly from the storage service through a web link
      - does not want to run servers
    options:
      - id: efs
        text: Amazon EFS
        why: >-
          Capacity would grow automatically, but the files are reached by mounting a file system, so a web server would
          be needed.
      - id: ebs
        text: Amazon EBS
        why: A volume has a provisioned size and is readable only through an instance to which it is attached.
      - id: fsx
        text: Amazon FSx
        why: >-
          Its file systems are shared with clients through protocols such as SMB and NFS, not through links on the web.
      - id: s3
        text: Amazon S3
        correct: true
        why: >-
          Each manual becomes an object that can be fetched with a web request, and a bucket holds any amount of data.
    quick_answer: Amazon S3 serves objects directly over the web, with no servers or capacity to manage.
    explanation: >-
      Amazon S3 is object storage. Each file is stored as an object in a bucket, and anyone who has permission can
      retrieve it with an ordinary web request. The company adds objects without ever setting a size for the bucket.
      Although the manuals are files, they do not need file storage, a term that means a file system mounted by servers.
      Block and file services would both require the company to put a web server in front. Content that is written once
      and downloaded whole, such as documents, images and backups, is the typical use of object storage.
    trap: Choosing file storage because the data consists of files.
    sources:
      - title: "Overview of AWS: Storage"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/storage-services.html
        checked: 2026-12-31
      - title: "EC2: Storage options"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/Storage.html
        checked: 2026-12-31
      - title: "S3: Hosting a static website"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/WebsiteHosting.html
        checked: 2026-12-31
      - title: "EFS: What is Amazon Elastic File System?"
        url: https://docs.aws.amazon.com/efs/latest/ug/whatisefs.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: test-server-stopped-nightly
    title: Choosing a disk for a server that is stopped each night
    type: single
    difficulty: easy
    stem: >-
      A company runs a test database on one Amazon EC2 instance, which it stops every night to save money. The database
      software needs a block device that the operating system can format. The data must still be there each morning.
      Which storage option meets these requirements?
    clues:
      - stops every night
      - a block device
      - must still be there each morning
    options:
      - id: ebs
        text: Amazon EBS
        correct: true
        why: >-
          A volume is block storage that exists independently of the instance, so it keeps its contents through a stop
          and a start.
      - id: store
        text: EC2 instance store
        why: Stopping the instance erases every block, so the database would be empty on the first morning.
      - id: efs
        text: Amazon EFS
        why: >-
          The data would persist, but in a ready-made network file system instead of on a device that can be formatted.
      - id: s3
        text: Amazon S3
        why: A bucket stores objects, and does not present itself to the operating system as a disk.
    quick_answer: Amazon EBS provides block storage that persists when an instance stops.
    explanation: >-
      Amazon Elastic Block Store (Amazon EBS) provides volumes that an instance uses like hard drives. A volume is
      replicated within its Availability Zone, and its life is separate from that of the instance. The need for a block
      device narrows the choice to Amazon EBS and instance store, and the nightly stop decides between them. Instance
      store data survives a reboot, which can give a false sense of safety, but a stop erases it. For operating system
      disks, databases and any other block data that must last, use an EBS volume.
    trap: Assuming that stopping an instance affects its storage in the same way as rebooting it.
    sources:
      - title: "EC2: Storage options"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/Storage.html
        checked: 2026-12-31
      - title: "EC2: Data persistence for instance store volumes"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/instance-store-lifetime.html
        checked: 2026-12-31
      - title: "Overview of AWS: Storage"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/storage-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: render-job-intermediate-frames
    title: Choosing scratch space for a rendering job
    type: single
    difficulty: medium
    stem: >-
      A rendering job on an Amazon EC2 instance constantly writes temporary files that no other server reads. If the
      files are lost, the job creates them again. The company is free to pick any instance type, and wants fast storage
      that has no charge separate from the instance's price. Which storage option meets these requirements?
    clues:
      - If the files are lost, the job creates them again
      - no charge separate from the instance's price
    options:
      - id: ebs
        text: Amazon EBS volume
        why: Provisioned capacity is billed on top of the instance, paying for persistence that these files do not need.
      - id: store
        text: Instance store volume
        correct: true
        why: >-
          The disks are physically attached to the host and included in the cost of the instance, and their impermanence
          does no harm here.
      - id: efs
        text: Amazon EFS file system
        why: >-
          This is a separately billed network service, whose strength is sharing files that only one server uses here.
      - id: s3
        text: Amazon S3 bucket
        why: >-
          Storage and requests have their own charges, and constantly changing scratch data is a poor fit for objects.
    quick_answer: Instance store is local, temporary storage that is included in the price of the instance.
    explanation: >-
      Some EC2 instance types come with an instance store, which is storage on disks inside the host computer. It
      carries no additional charge and is meant for data that changes often and is easily replaced, such as buffers,
      caches and scratch files. The catch is that the data disappears when the instance stops or terminates, or when the
      disk fails. This job can tolerate that, so durable storage would add cost without benefit. The finished output is
      another matter, and should be copied to Amazon S3 or an EBS volume before the instance stops.
    trap: Thinking that persistent storage is always the better choice.
    sources:
      - title: "EC2: Instance store"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/InstanceStorage.html
        checked: 2026-12-31
      - title: "EC2: Data persistence for instance store volumes"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/instance-store-lifetime.html
        checked: 2026-12-31
      - title: "Overview of AWS: Storage"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/storage-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: web-fleet-common-folder
    title: Sharing a directory among Linux servers
    type: single
    difficulty: medium
    stem: >-
      A content management system runs on Linux Amazon EC2 instances in three Availability Zones. All of the instances
      must read and write the same directory at the same time over NFS. The storage must grow and shrink automatically
      as editors add and remove files. Which storage option meets these requirements?
    clues:
      - in three Availability Zones
      - over NFS
      - grow and shrink automatically
    options:
      - id: ebs
        text: Amazon EBS with Multi-Attach
        why: >-
          A shared volume is limited to instances in one Availability Zone, and it is a block device of a provisioned
          size.
      - id: fsx
        text: Amazon FSx for Windows File Server
        why: Its shares use the SMB protocol, whereas these instances have to mount the directory through NFS.
      - id: efs
        text: Amazon Elastic File System
        correct: true
        why: >-
          Instances in every zone can mount one NFS file system together, and its capacity follows the files that it
          holds.
      - id: store
        text: Amazon EC2 instance store
        why: Each instance would have private disks of a fixed size, and would not see the others' changes.
    quick_answer: Amazon EFS is an elastic NFS file system that Linux instances can share across Availability Zones.
    explanation: >-
      Amazon Elastic File System (Amazon EFS) is managed file storage for Linux workloads. Many instances mount the same
      file system through the Network File System (NFS) protocol, and each sees what the others write. A Regional file
      system stores its data in several Availability Zones, and nobody has to provision its size. EBS Multi-Attach
      sounds similar, but it shares a raw disk within a single zone and offers no NFS. When several Linux servers need a
      common set of folders, think of Amazon EFS. For a disk that belongs to one server, think of Amazon EBS.
    trap: Expecting one EBS volume to serve instances in several Availability Zones.
    sources:
      - title: "EFS: What is Amazon Elastic File System?"
        url: https://docs.aws.amazon.com/efs/latest/ug/whatisefs.html
        checked: 2026-12-31
      - title: "EBS: Multi-Attach"
        url: https://docs.aws.amazon.com/ebs/latest/userguide/ebs-volumes-multi.html
        checked: 2026-12-31
      - title: "Overview of AWS: Storage"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/storage-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: department-drives-move-to-aws
    title: Moving shared drives to managed storage
    type: single
    difficulty: medium
    stem: >-
      A company wants to move its departmental shared drives to fully managed storage in AWS. Hundreds of virtual
      desktops connect to the drives through the SMB protocol, and access depends on NTFS permissions for Active
      Directory users. Which AWS service meets these requirements?
    clues:
      - fully managed storage
      - through the SMB protocol
      - Active Directory users
    options:
      - id: efs
        text: Amazon EFS
        why: >-
          This file service speaks NFS and uses POSIX permissions, so the SMB connections and NTFS permissions would not
          carry over.
      - id: s3
        text: Amazon S3
        why: A bucket does not by itself offer SMB shares, and its access is controlled by AWS policies instead of NTFS.
      - id: fsx
        text: Amazon FSx
        correct: true
        why: >-
          FSx for Windows File Server is a managed Windows file system, with SMB, NTFS and Active Directory integration
          built in.
      - id: ebs
        text: Amazon EBS
        why: >-
          Volumes could be the disks of a file server on EC2, but the company would have to manage that server itself.
    quick_answer: Amazon FSx for Windows File Server provides managed SMB shares that work with Active Directory.
    explanation: >-
      Amazon FSx is a family of managed file systems, and FSx for Windows File Server is the member that is built on
      Windows Server. It supports the Server Message Block (SMB) protocol, NTFS and Active Directory, so desktops
      connect and permissions apply as they did before. AWS takes over the administration of the file servers. Amazon
      EFS is also managed, shared file storage, which makes it the tempting alternative, but it uses NFS and is not
      supported on Windows instances. Once you know that a scenario needs shared files, let the protocol choose the
      service.
    trap: Treating Amazon EFS as the answer to every need for shared files.
    sources:
      - title: "Overview of AWS: Storage"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/storage-services.html
        checked: 2026-12-31
      - title: "EFS: What is Amazon Elastic File System?"
        url: https://docs.aws.amazon.com/efs/latest/ug/whatisefs.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
