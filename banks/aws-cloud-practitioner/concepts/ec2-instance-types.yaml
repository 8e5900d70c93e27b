id: ec2-instance-types
title: Matching EC2 instance types to workloads
summary: >-
  Amazon EC2 instance types offer different proportions of processor, memory, storage and special hardware. The resource
  that limits a workload decides among them.
objectives:
  CLF-C02: ["3.3.1"]
lesson: |
  An Amazon EC2 **instance** is a virtual server, and its **instance type** sets the hardware that it gets. AWS groups
  the types into categories by what they emphasize.

  - **General purpose** instances balance compute, memory and networking. They suit web servers, code repositories and
    other work with no dominant need. The T family is **burstable**: it has a modest baseline of CPU performance and can
    exceed it when busy.
  - **Compute optimized** instances emphasize high-performance processors (CPUs). They suit batch processing, media
    transcoding, scientific modeling and game servers.
  - **Memory optimized** instances suit work that holds large datasets in memory (RAM), such as in-memory caches and
    databases.
  - **Storage optimized** instances are built for heavy reading and writing of very large datasets on **local** disks.
    They deliver many **input/output operations per second (IOPS)** at low latency.
  - **Accelerated computing** instances add special hardware, such as graphics processing units (GPUs) or machine
    learning chips, which does certain calculations more efficiently than a CPU.

  A further category serves high performance computing (HPC) at large scale.

  | What limits the workload | Category | Example families |
  | --- | --- | --- |
  | Nothing in particular | General purpose | M, T |
  | CPU | Compute optimized | C |
  | RAM | Memory optimized | R, X |
  | Local disk reads and writes | Storage optimized | I, D |
  | Graphics or deep learning calculations | Accelerated computing | G, P, Inf, Trn |

  ### How to choose

  Find the **bottleneck**, the resource that runs out first. The kind of application is only a hint. One database may
  need memory and another fast disks, and "large dataset" fits either until you know where the data is held.

  "Compute optimized" and "accelerated computing" sound alike. The first gives you CPU power, which any program can use.
  The second helps only software that is written to use the accelerator.
sources:
  - title: "Amazon EC2 instance type specifications"
    url: https://docs.aws.amazon.com/ec2/latest/instancetypes/ec2-instance-type-specifications.html
    checked: 2026-12-31
  - title: "Amazon EC2 instance types"
    url: https://docs.aws.amazon.com/ec2/latest/instancetypes/instance-types.html
    checked: 2026-12-31
  - title: "Overview of AWS: Compute services"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/compute-services.html
    checked: 2026-12-31
questions:
  - id: intranet-and-code-repository
    title: Selecting instances for an internal web server
    type: single
    difficulty: easy
    stem: >-
      A company is moving an internal web server and a code repository to Amazon EC2. Monitoring shows that both use
      processor, memory and network capacity in similar proportions, and that none of these runs out before the others.
      Which category of instance type is the BEST fit?
    clues:
      - in similar proportions
      - none of these runs out before the others
    options:
      - id: compute
        text: Compute optimized
        why: These favor the processor over memory, a tilt that suits only workloads that run out of CPU first.
      - id: memory
        text: Memory optimized
        why: The company would pay for a large amount of RAM that these applications have shown no need for.
      - id: general
        text: General purpose
        correct: true
        why: >-
          This category balances compute, memory and networking, matching workloads that draw on all three about
          equally.
      - id: storage
        text: Storage optimized
        why: Their strength is intensive access to local disks, and nothing in the monitoring points to disk activity.
    quick_answer: General purpose instances suit workloads that use resources in balance.
    explanation: >-
      Each optimized category gives more of one resource in relation to the others. That is useful when the resource is
      a bottleneck, and wasteful when it is not. These two applications have no bottleneck, so a balanced instance fits
      them best. General purpose instances, such as the M and T families, provide that balance, and web servers and code
      repositories are typical uses. They are also a reasonable place to begin when little is known about a workload.
      Measurements can justify a specialized type later.
    trap: Assuming that an "optimized" category must be better than a general one.
    sources:
      - title: "Amazon EC2 instance type specifications"
        url: https://docs.aws.amazon.com/ec2/latest/instancetypes/ec2-instance-type-specifications.html
        checked: 2026-12-31
      - title: "Amazon EC2 instance types"
        url: https://docs.aws.amazon.com/ec2/latest/instancetypes/instance-types.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: video-encoder-pins-processors
    title: Selecting instances for batch video conversion
    type: single
    difficulty: medium
    stem: >-
      A media company converts video files in nightly batches on Amazon EC2. The conversion software keeps every CPU
      core fully busy, while using little memory and little disk activity. It cannot make use of GPUs or other special
      hardware. Which category of instance type is the BEST fit?
    clues:
      - keeps every CPU core fully busy
      - cannot make use of GPUs or other special hardware
    options:
      - id: compute
        text: Compute optimized
        correct: true
        why: >-
          High-performance processors are the emphasis of this category, and the processor is the only resource that the
          software exhausts.
      - id: accelerated
        text: Accelerated computing
        why: The accelerators that distinguish these instances would sit idle, because this software cannot use them.
      - id: general
        text: General purpose
        why: A balanced instance would run the job, but much of the memory that comes with its cores would go unused.
      - id: storage
        text: Storage optimized
        why: Video files are large, yet the job spends its time calculating and makes few demands on the disks.
    quick_answer: Compute optimized instances suit work that is limited by the CPU.
    explanation: >-
      Converting video from one format to another, called transcoding, is mostly calculation. In this case all of it
      happens on the CPU, and memory and disks have capacity to spare. Compute optimized instances, the C family, are
      designed for such work, along with other batch processing, scientific modeling and game servers. Some video
      software can hand its work to a GPU or another accelerator, and would then be a candidate for accelerated
      computing. This software cannot, so the way to finish sooner is to give it more processor power.
    trap: Choosing accelerated computing for anything that involves video or needs to run faster.
    sources:
      - title: "Amazon EC2 instance type specifications"
        url: https://docs.aws.amazon.com/ec2/latest/instancetypes/ec2-instance-type-specifications.html
        checked: 2026-12-31
      - title: "Overview of AWS: Compute services"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/compute-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: risk-model-holds-whole-dataset
    title: Selecting instances for analysis of a large dataset
    type: single
    difficulty: easy
    stem: >-
      A bank's analytics application loads a 700 GB dataset once each morning and must hold all of it in RAM to answer
      queries. For the rest of the day it rarely touches the disks, and processor use is moderate. Which category of
      Amazon EC2 instance type is the BEST fit?
    clues:
      - hold all of it in RAM
      - rarely touches the disks
    options:
      - id: storage
        text: Storage optimized
        why: Fast local disks would help only with the morning load, since the queries do not read from disk.
      - id: general
        text: General purpose
        why: >-
          Reaching this much RAM in a balanced instance would mean paying for many processors that the application does
          not need.
      - id: compute
        text: Compute optimized
        why: These offer little RAM in relation to their processors, which is the reverse of what the application uses.
      - id: memory
        text: Memory optimized
        correct: true
        why: >-
          This category supplies a large amount of RAM for its processors, for workloads that process big datasets in
          memory.
    quick_answer: Memory optimized instances suit large datasets that are processed in RAM.
    explanation: >-
      RAM is a computer's working memory. It is much faster than a disk, which is why this application keeps its whole
      dataset there. The amount of RAM is therefore what limits the choice of instance. Memory optimized instances, such
      as the R and X families, are designed for this pattern, which also appears in caches and in-memory databases.
      Storage optimized instances are described in terms of large datasets too, but theirs are read from and written to
      local disks. Ask where the data is while the application works on it.
    trap: Confusing memory with storage because both hold large amounts of data.
    sources:
      - title: "Amazon EC2 instance type specifications"
        url: https://docs.aws.amazon.com/ec2/latest/instancetypes/ec2-instance-type-specifications.html
        checked: 2026-12-31
      - title: "Overview of AWS: Compute services"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/compute-services.html
        checked: 2026-12-31
      - title: "Amazon EC2 instance types"
        url: https://docs.aws.amazon.com/ec2/latest/instancetypes/instance-types.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: database-waits-on-reads-and-writes
    title: Selecting instances for a busy NoSQL database
    type: single
    difficulty: hard
    stem: >-
      A company runs a self-managed NoSQL database on Amazon EC2. Each server holds 20 TB and must perform tens of
      thousands of random reads and writes per second on local drives, at low latency. Requests are spread so evenly
      over the data that caching helps little. Which category of instance type is the BEST fit?
    clues:
      - random reads and writes per second on local drives
      - caching helps little
    options:
      - id: memory
        text: Memory optimized
        why: Extra RAM helps a database by caching popular data, and this one has no small, popular portion to cache.
      - id: storage
        text: Storage optimized
        correct: true
        why: >-
          These instances are built to deliver very high rates of low-latency, random I/O to large datasets on local
          disks.
      - id: accelerated
        text: Accelerated computing
        why: >-
          Accelerators speed up calculations such as graphics, and do nothing for a server that is waiting on its
          drives.
      - id: compute
        text: Compute optimized
        why: Faster processors would only spend more of their time waiting for reads and writes to finish.
    quick_answer: Storage optimized instances provide high IOPS on local disks.
    explanation: >-
      Databases often run well on memory optimized instances, because keeping frequently used data in RAM avoids trips
      to the disk. That does not work when requests range evenly over 20 TB. Nearly every one reaches the drives, so the
      limit is the number of input/output operations per second (IOPS) that they can perform. Storage optimized
      instances, such as the I family, come with local storage that is designed for this load. The type of application
      does not determine the instance category. The resource that it waits for does.
    trap: Assuming that every database belongs on a memory optimized instance.
    sources:
      - title: "Amazon EC2 instance type specifications"
        url: https://docs.aws.amazon.com/ec2/latest/instancetypes/ec2-instance-type-specifications.html
        checked: 2026-12-31
      - title: "Amazon EC2 instance types"
        url: https://docs.aws.amazon.com/ec2/latest/instancetypes/instance-types.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: image-training-and-game-server
    title: Selecting instances for two demanding workloads
    type: multiple
    difficulty: medium
    stem: >-
      A game studio has two workloads for Amazon EC2. The first trains a deep learning model with software that is
      written for GPUs. The second is a multiplayer game server that draws no graphics, needs little RAM and is limited
      by processor speed. Which instance categories should the studio use? (Choose two.)
    clues:
      - written for GPUs
      - draws no graphics
      - limited by processor speed
    options:
      - id: first-compute
        text: Compute optimized for the first workload
        why: This category provides powerful CPUs but none of the GPUs that the training software is written for.
      - id: second-accelerated
        text: Accelerated computing for the second workload
        why: The players' own devices draw the graphics, so a GPU in the server would have nothing to do.
      - id: second-compute
        text: Compute optimized for the second workload
        correct: true
        why: >-
          High-performance processors address the server's one limit, and dedicated game servers are a typical use of
          them.
      - id: second-memory
        text: Memory optimized for the second workload
        why: The server needs little RAM, so most of what this category adds would be wasted.
      - id: first-accelerated
        text: Accelerated computing for the first workload
        correct: true
        why: >-
          Instances with GPUs belong to this category, and perform the calculations of deep learning more efficiently
          than CPUs do.
    quick_answer: Train on accelerated computing instances, and run the game server on compute optimized ones.
    explanation: >-
      Both workloads are heavy on calculation, and the difference lies in which hardware performs it. Accelerated
      computing instances have GPUs or other special chips alongside their CPUs. They are the choice for software that
      is built to use them, such as this training program. Compute optimized instances concentrate on the CPU itself. A
      multiplayer server tracks the state of the game and applies its rules, which is ordinary processor work even
      though the product is a video game. Check what the software can use before paying for an accelerator.
    trap: Assuming that anything to do with games needs a GPU.
    sources:
      - title: "Amazon EC2 instance type specifications"
        url: https://docs.aws.amazon.com/ec2/latest/instancetypes/ec2-instance-type-specifications.html
        checked: 2026-12-31
      - title: "Amazon EC2 instance types"
        url: https://docs.aws.amazon.com/ec2/latest/instancetypes/instance-types.html
        checked: 2026-12-31
      - title: "Overview of AWS: Compute services"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/compute-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
