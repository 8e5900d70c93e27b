id: who-is-responsible
title: The shared responsibility model
summary: >-
  Security on AWS is divided between AWS and the customer. Some controls belong to one party, and some must be carried
  out by both.
objectives:
  CLF-C02: ["2.1.1", "2.1.2", "2.1.3", "2.1.4"]
lesson: |
  The **shared responsibility model** says which security work AWS does and which is left to you.

  AWS is responsible for **security of the cloud**: the buildings, hardware, networks and software that run its
  services. That includes the host operating system and the **hypervisor**, the virtualization layer that divides a
  physical server into instances.

  You are responsible for **security in the cloud**: your data, how it is classified and encrypted, and who has
  permission to use it. On Amazon EC2 you also manage the **guest operating system** (the one inside your instance),
  the software that you install, and the rules of the **security group**, the instance's firewall.

  ### Three kinds of control

  A **control** is a safeguard that an auditor can check.

  | Kind | Who carries it out | Examples |
  | --- | --- | --- |
  | Inherited | AWS alone | Physical and environmental protection of data centers |
  | Shared | Both, each in its own layer | Patch management, configuration management, awareness and training |
  | Customer specific | You alone | Dividing your workload's network into security zones |

  A shared control is not one task that two parties do together. AWS patches its infrastructure, and you patch your
  guest operating systems. AWS configures its devices, and you configure your databases and applications. AWS trains
  its employees, and you train yours. Any single task, such as patching the hypervisor, still has one owner.

  ### Easily confused

  Providing a tool is different from being responsible for its use. AWS provides security groups, encryption and AWS
  Identity and Access Management (IAM), but you choose the rules, the options and the permissions. As a quick test, if
  you can change something from your account or inside your instance, it is probably yours to secure.
sources:
  - title: "Well-Architected Framework: The shared responsibility model for security"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-shared-responsibility.html
    checked: 2026-12-31
  - title: "Amazon EC2: Security"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-security.html
    checked: 2026-12-31
  - title: "Amazon S3: Security"
    url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/security.html
    checked: 2026-12-31
questions:
  - id: flaw-in-virtualization-layer
    title: Fixing a flaw in the hypervisor
    type: single
    difficulty: medium
    stem: >-
      A company runs Linux applications on Amazon EC2 virtual machines. A security researcher reports a flaw in the
      hypervisor that separates instances on the same physical host. Under the shared responsibility model, who is
      responsible for applying the fix?
    clues:
      - flaw in the hypervisor
    options:
      - id: company
        text: The company
        why: >-
          A customer's access begins at the guest operating system, so the layer beneath an instance is out of reach.
      - id: both
        text: AWS and the company
        why: >-
          Patch management is shared in the sense that each party patches its own layers, and this layer has one
          owner.
      - id: aws
        text: AWS
        correct: true
        why: >-
          The virtualization layer and the host operating system are part of the infrastructure that AWS operates and
          patches.
      - id: vendor
        text: The Linux distribution's vendor
        why: That vendor publishes updates for the guest operating system, and has no role in running the EC2 hosts.
    quick_answer: AWS patches the hypervisor, as part of security of the cloud.
    explanation: >-
      The hypervisor is the software that divides a physical server into separate virtual machines. On Amazon EC2, AWS
      manages everything from that layer and the host operating system down to the building. The customer takes over
      at the guest operating system, which runs inside the instance. AWS does list patch management as a shared
      control, but that means that each party patches the layers that it operates. To assign a particular patch, find
      the layer in which the flaw lies. Had this flaw been in the instances' Linux kernel, the company would apply the
      fix.
    trap: Reading "shared control" as meaning that both parties take part in every patch.
    sources:
      - title: "Well-Architected Framework: The shared responsibility model for security"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-shared-responsibility.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: control-needing-no-company-work
    title: Identifying an inherited control
    type: single
    difficulty: easy
    stem: >-
      A company has moved all of its workloads to Amazon EC2 and Amazon S3. Its compliance team is listing the
      security controls for these workloads and wants to mark those that the company fully inherits from AWS. Which
      control should the team mark?
    clues:
      - fully inherits from AWS
    options:
      - id: patch
        text: Patch management for servers
        why: >-
          The company still patches the guest operating systems of its instances, so only part of this control passes
          to AWS.
      - id: environment
        text: Environmental protection of servers
        correct: true
        why: >-
          AWS alone runs the facilities that house the hardware, so the company has no part of this control to carry
          out.
      - id: training
        text: Security awareness and training
        why: AWS trains only its own employees. The company has to train the people who use its accounts.
      - id: classify
        text: Classification of stored data
        why: Only the owner of the data can say how sensitive it is, so this remains with the company.
    quick_answer: Customers fully inherit AWS's physical and environmental controls.
    explanation: >-
      An inherited control is one that AWS carries out completely, so that the customer benefits without doing any of
      the work. Physical and environmental controls are the standard example, since AWS runs the data centers and
      customers have no hand in them. For an audit, the company can point to AWS's compliance documents as evidence.
      Patching and training are different, because each has an AWS part and a customer part. Classifying data has no
      AWS part at all. Ask whether anything is left for the customer to do. If so, the control is not inherited.
    trap: Counting a control as inherited because AWS performs some of it.
    sources:
      - title: "Well-Architected Framework: The shared responsibility model for security"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-shared-responsibility.html
        checked: 2026-12-31
      - title: "Amazon S3: Security"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/security.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: control-with-no-aws-part
    title: Identifying a customer-specific control
    type: single
    difficulty: hard
    stem: >-
      A retailer is preparing for an audit of a payment application on Amazon EC2. The auditor sorts controls into
      those that are inherited, those that are shared, and those that belong solely to the customer. Which control
      belongs in the last group?
    clues:
      - belong solely to the customer
    options:
      - id: configuration
        text: Configuration management of systems
        why: AWS maintains the configuration of its own infrastructure devices, which makes this a shared control.
      - id: physical
        text: Physical access control for hardware
        why: Customers inherit this one in full, because AWS operates the facilities where the hosts stand.
      - id: training
        text: Security training of personnel
        why: >-
          Both organizations have employees to train, so AWS lists awareness and training among the shared controls.
      - id: segmentation
        text: Network segmentation of the workload
        correct: true
        why: >-
          How an application is divided into security zones depends on that application, and only the customer designs
          and implements it.
    quick_answer: Segmenting a workload into security zones is a customer-specific control.
    explanation: >-
      Customer-specific controls arise from the application that a customer chooses to run. A payment application, for
      example, may have to be separated from other systems to satisfy the rules for card data. AWS offers networking
      features for the purpose, but the retailer must decide on the zones and set them up. Configuration management
      and training also require work from the retailer, which makes them tempting. They are classed as shared because
      AWS carries out the same controls for its own infrastructure and staff. Physical access control is inherited.
    trap: Assuming that anything to do with networks is part of AWS's infrastructure.
    sources:
      - title: "Well-Architected Framework: The shared responsibility model for security"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-shared-responsibility.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: controls-with-two-owners
    title: Recognizing shared controls
    type: multiple
    difficulty: medium
    stem: >-
      A company is assigning owners to the security controls for its Amazon EC2 and Amazon S3 workloads. Some controls
      must be carried out by AWS for the infrastructure and separately by the company for its own layers. Which
      controls are of this kind? (Choose two.)
    clues:
      - by AWS for the infrastructure and separately by the company
    options:
      - id: configuration
        text: Configuration management
        correct: true
        why: >-
          AWS configures its infrastructure devices, while the company configures its operating systems, databases and
          applications.
      - id: classification
        text: Data classification
        why: Deciding how sensitive the company's data is falls to the company, with no matching duty for AWS.
      - id: facility
        text: Facility access management
        why: Entry to the data centers is controlled entirely by AWS, and customers inherit the result.
      - id: hardware
        text: Hardware maintenance
        why: The physical servers belong to AWS, so the company has no equipment of its own to service here.
      - id: patch
        text: Patch management
        correct: true
        why: >-
          Flaws in the infrastructure are fixed by AWS, and flaws in guest operating systems and applications by the
          company.
    quick_answer: Configuration management and patch management apply to both AWS and the customer.
    explanation: >-
      A shared control applies to the infrastructure and to the customer's layers, with each party doing its own part
      independently. AWS gives three examples: patch management, configuration management, and awareness and training.
      A fully patched host does not protect an instance whose guest operating system is out of date, so the company
      needs a named owner for its side of each one. Controls over buildings and hardware need no owner in the company,
      because AWS performs them. Data classification needs one, but it is not shared, since AWS takes no part in it.
    trap: Supposing that every control is shared because the model is called shared responsibility.
    sources:
      - title: "Well-Architected Framework: The shared responsibility model for security"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-shared-responsibility.html
        checked: 2026-12-31
      - title: "Amazon S3: Security"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/security.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: duties-after-first-launch
    title: Customer duties on Amazon EC2
    type: multiple
    difficulty: easy
    stem: >-
      A company has launched its first Amazon EC2 instances from a machine image that AWS provides. A manager asks
      which security tasks the company's own staff must perform from now on. Which tasks are the company's
      responsibility? (Choose two.)
    clues:
      - the company's own staff must perform
    options:
      - id: host
        text: Updating the host operating system
        why: >-
          The host runs beneath the virtualization layer, on the AWS side of the line, and customers cannot log in to
          it.
      - id: rules
        text: Setting the security group rules
        correct: true
        why: AWS supplies the firewall, and the customer decides which traffic it lets through to the instances.
      - id: devices
        text: Configuring the physical network devices
        why: Routers and switches in the data centers are infrastructure, whose configuration AWS maintains.
      - id: guest
        text: Updating the guest operating system
        correct: true
        why: >-
          Once an instance is launched, the system inside it is the customer's to patch, whoever supplied the image.
      - id: disks
        text: Replacing the failed storage hardware
        why: Looking after equipment is part of security of the cloud, and needs nothing from the company.
    quick_answer: The customer patches the guest operating system and configures security groups.
    explanation: >-
      Amazon EC2 is infrastructure as a service: AWS provides a virtual machine, and the customer manages what runs on
      it. The customer's list includes the guest operating system, installed software, the credentials used to
      connect, the permissions of the instance, and network access through security groups. Starting from an image
      that AWS provides does not change that list. An image is only the initial contents of the disk. AWS remains
      responsible for the host operating system, the physical network and the hardware, none of which a customer can
      reach.
    trap: Expecting AWS to keep patching an instance because AWS supplied its image.
    sources:
      - title: "Amazon EC2: Security"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-security.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: The shared responsibility model for security"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-shared-responsibility.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
