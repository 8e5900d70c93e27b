id: software-licensing-options
title: Included licenses and Bring Your Own License
summary: >-
  Commercial software on AWS can use a license that comes with the instance or one that the customer already owns. The
  license's terms decide where it may run.
objectives:
  CLF-C02: ["1.4.3"]
lesson: |
  Commercial software such as Windows Server or Microsoft SQL Server needs a license wherever it runs. AWS offers two
  models.

  With a **license-included** instance, the license is part of the instance's price. There is nothing to buy in
  advance, and the charge follows usage. This suits a company with no spare licenses or a short-lived need.

  With **Bring Your Own License (BYOL)**, a company reuses licenses that it already owns and pays AWS only for the
  infrastructure. It must keep to the vendor's terms, which often restrict the **tenancy**, or who else uses the
  physical server.

  | Situation | Choice |
  | --- | --- |
  | No licenses are free to use | License-included instances |
  | Owned licenses have License Mobility | BYOL on ordinary, shared tenancy |
  | Owned licenses count physical sockets or cores | BYOL on Dedicated Hosts |

  **License Mobility** is a Microsoft benefit for certain products, such as SQL Server, that are covered by its
  **Software Assurance** program. It allows those licenses to run on shared hardware. Windows Server does not have it,
  and generally only licenses bought before October 2019 can be brought, on dedicated hardware.

  ### Two kinds of dedicated

  An Amazon EC2 **Dedicated Host** is a whole physical server for one customer, billed per host. The customer can see
  its sockets and cores and keep instances on that same machine. **Dedicated Instances** also run on hardware that no
  other customer uses, but give no such visibility or control, so they do not suit per-socket or per-core licenses.
  They are billed per instance, and accept SQL Server licenses that have License Mobility.

  ### Keeping count

  **AWS License Manager** tracks the use of licenses across accounts and Regions, by virtual CPUs (vCPUs), cores,
  sockets or machines. Its rules can set a soft limit, or a hard limit that stops excess use before it happens. It
  helps with vendor audits, but tracking a license does not change what its terms allow.
sources:
  - title: "Prescriptive Guidance: Understand SQL Server licensing"
    url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/optimize-costs-microsoft-workloads/\
      sql-server-licensing.html"
    checked: 2026-12-31
  - title: "Amazon EC2: Dedicated Hosts"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/dedicated-hosts-overview.html
    checked: 2026-12-31
  - title: "AWS License Manager: What is AWS License Manager?"
    url: https://docs.aws.amazon.com/license-manager/latest/userguide/license-manager.html
    checked: 2026-12-31
questions:
  - id: steady-fleet-with-per-core-licenses
    title: Licensing software that counts physical cores
    type: single
    difficulty: medium
    stem: >-
      A company is moving 60 database servers, which run all year, to Amazon EC2 and retiring the old hardware. It
      owns perpetual licenses that are bound to a server's physical cores. The company must follow the license terms
      and does not want to pay for the software again. Which approach meets these requirements?
    clues:
      - bound to a server's physical cores
      - does not want to pay for the software again
    options:
      - id: hosts
        text: Bring Your Own License (BYOL) on Dedicated Hosts
        correct: true
        why: >-
          A Dedicated Host is a whole server whose sockets and physical cores are visible, so the existing licenses
          can be assigned to it.
      - id: included
        text: License-included instances on shared tenancy
        why: The price of each instance contains a license, duplicating the ones that the move sets free.
      - id: mobility
        text: Bring Your Own License (BYOL) on shared tenancy
        why: >-
          On shared hardware a customer sees only virtual CPUs, and has no physical server whose cores it can license.
      - id: included-hosts
        text: License-included instances on Dedicated Hosts
        why: >-
          The hardware would suit the terms, but AWS would charge for new licenses while the company's own went
          unused.
    quick_answer: Dedicated Hosts support existing licenses that are bound to physical cores or sockets.
    explanation: >-
      Bring Your Own License (BYOL) lets a company reuse software that it has already paid for, provided that it keeps
      to the vendor's terms. Some terms are written for physical hardware, so the customer must know how many sockets
      or cores a server has. An Amazon EC2 Dedicated Host is a physical server allocated to one customer, with that
      visibility and with control over which instances run on it. It is billed per host, which suits a large, steady
      workload such as this one. When a license mentions sockets, physical cores or a specific machine, choose
      Dedicated Hosts.
    trap: Assuming that any license that a company owns can run on ordinary shared instances.
    sources:
      - title: "Amazon EC2: Dedicated Hosts"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/dedicated-hosts-overview.html
        checked: 2026-12-31
      - title: "Prescriptive Guidance: Understand SQL Server licensing"
        url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/optimize-costs-microsoft-workloads/\
          sql-server-licensing.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: sql-server-kept-from-other-tenants
    title: Reusing licenses on single-tenant hardware
    type: single
    difficulty: hard
    stem: >-
      A company wants to reuse its Microsoft SQL Server licenses, which have License Mobility, on Amazon EC2. Its
      security policy forbids running on the same physical server as other AWS customers. The company does not want to
      allocate or pay for whole servers. Which approach meets these requirements?
    clues:
      - which have License Mobility
      - forbids running on the same physical server as other AWS customers
      - does not want to allocate or pay for whole servers
    options:
      - id: shared
        text: Bring Your Own License (BYOL) on shared tenancy
        why: >-
          License Mobility permits it, but other customers' instances could run on the same server, against the
          security policy.
      - id: instances
        text: Bring Your Own License (BYOL) on Dedicated Instances
        correct: true
        why: >-
          The hardware serves one account, billing is per instance, and SQL Server licenses with License Mobility can
          be used there.
      - id: included
        text: License-included instances on Dedicated Hosts
        why: >-
          The company would pay for whole servers and for new licenses, while the ones that it wants to reuse sat
          idle.
      - id: hosts
        text: Bring Your Own License (BYOL) on Dedicated Hosts
        why: Each host is an entire server that the customer allocates and pays for, however few instances run on it.
    quick_answer: >-
      Dedicated Instances isolate hardware, are billed per instance and accept licenses that have License Mobility.
    explanation: >-
      Amazon EC2 has two ways to keep other customers off a physical server. With a Dedicated Host, the customer takes
      the whole machine, sees its sockets and cores, and pays per host. With Dedicated Instances, AWS chooses the
      machine and the customer pays per instance. Licenses that count physical sockets or cores need the visibility of
      a host. SQL Server licenses with License Mobility do not, so they can run on either kind of dedicated hardware.
      The security policy rules out shared tenancy, and the wish to avoid whole servers decides between the two that
      remain.
    trap: Believing that owned licenses on isolated hardware always call for a Dedicated Host.
    sources:
      - title: "Amazon EC2: Dedicated Hosts"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/dedicated-hosts-overview.html
        checked: 2026-12-31
      - title: "Prescriptive Guidance: Understand SQL Server licensing"
        url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/optimize-costs-microsoft-workloads/\
          sql-server-licensing.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: one-small-sql-server-with-assurance
    title: Moving one small SQL Server database
    type: single
    difficulty: hard
    stem: >-
      A company is moving one small Microsoft SQL Server database to Amazon EC2 and shutting down the old server. Its
      paid-up SQL Server licenses have active Software Assurance, which provides License Mobility. It has no
      requirement for isolated hardware. Which approach to licensing SQL Server will meet these requirements MOST
      cost-effectively?
    clues:
      - active Software Assurance, which provides License Mobility
      - no requirement for isolated hardware
    options:
      - id: shared
        text: Bring Your Own License (BYOL) on shared tenancy
        correct: true
        why: >-
          License Mobility permits these licenses on ordinary instances, so the company pays for neither a second
          license nor a whole server.
      - id: hosts
        text: Bring Your Own License (BYOL) on a Dedicated Host
        why: The licenses would be valid there, but billing covers an entire physical server for one small database.
      - id: included
        text: A license-included instance on shared tenancy
        why: Its price contains a SQL Server license, duplicating the ones that the move sets free.
      - id: included-hosts
        text: A license-included instance on a Dedicated Host
        why: The company would pay for licenses that it already owns and for hardware that it does not need.
    quick_answer: With License Mobility, existing SQL Server licenses can run on ordinary shared instances.
    explanation: >-
      License Mobility is a Microsoft benefit that comes with Software Assurance on certain products, including SQL
      Server. It lets a customer bring those licenses to either shared or dedicated hardware on AWS. Shared tenancy is
      the default for Amazon EC2, and the customer pays only for the instance that it needs. A Dedicated Host can be
      economical when it is filled with many instances that are licensed by physical core, but one small database
      would leave it nearly empty. Check the license's terms before assuming that BYOL calls for dedicated hardware.
    trap: Believing that BYOL always requires a Dedicated Host.
    sources:
      - title: "Prescriptive Guidance: Understand SQL Server licensing"
        url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/optimize-costs-microsoft-workloads/\
          sql-server-licensing.html"
        checked: 2026-12-31
      - title: "Amazon EC2: Dedicated Hosts"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/dedicated-hosts-overview.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: vendor-cap-of-200-vcpus
    title: Staying within a software vendor's contract
    type: single
    difficulty: easy
    stem: >-
      A company's contract with a software vendor allows a product to run on at most 200 virtual CPUs (vCPUs). Teams
      launch the product on Amazon EC2 alongside many other workloads. The company wants to count the product's usage
      and block launches that would break the contract. Which AWS service or feature will meet these requirements?
    clues:
      - at most 200 virtual CPUs (vCPUs)
      - count the product's usage and block launches that would break the contract
    options:
      - id: quotas
        text: Service Quotas
        why: An EC2 quota caps the vCPUs of all of an account's instances of a kind, whatever software they run.
      - id: hosts
        text: Amazon EC2 Dedicated Hosts
        why: Hosts reveal physical sockets and cores, and enforce no rule about how widely a product is deployed.
      - id: manager
        text: AWS License Manager
        correct: true
        why: >-
          Its rules count a product's use by vCPUs, cores, sockets or machines, and a hard limit stops use beyond the
          entitlement.
      - id: marketplace
        text: AWS Marketplace
        why: This is a place to buy software, and it does not police a contract signed directly with a vendor.
    quick_answer: AWS License Manager tracks license consumption and can enforce a hard limit.
    explanation: >-
      A customer that brings its own licenses is responsible for staying within them, which is difficult when any team
      can launch an instance in minutes. AWS License Manager lets an administrator express the contract as a rule,
      such as a number of vCPUs, and then tracks consumption against it. A hard limit prevents use that would exceed
      the rule, and dashboards provide evidence for a vendor's audit. Service quotas also count vCPUs, but they are
      AWS's limits on an account and know nothing about which product an instance runs.
    trap: Confusing AWS's quota on an account's vCPUs with a vendor's limit on one product.
    sources:
      - title: "AWS License Manager: What is AWS License Manager?"
        url: https://docs.aws.amazon.com/license-manager/latest/userguide/license-manager.html
        checked: 2026-12-31
      - title: "Amazon EC2: Purchasing On-Demand Instances"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-on-demand-instances.html
        checked: 2026-12-31
      - title: "Amazon EC2: Dedicated Hosts"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/dedicated-hosts-overview.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: licenses-still-in-use-on-premises
    title: Adding a seasonal SQL Server system
    type: single
    difficulty: hard
    stem: >-
      A company owns Microsoft SQL Server licenses with License Mobility. All of them are assigned to on-premises
      servers that will keep running. The company needs one additional SQL Server system on Amazon EC2 for two months
      each year. Which approach to licensing the new system will meet these requirements MOST cost-effectively?
    clues:
      - All of them are assigned to on-premises servers that will keep running
      - two months each year
    options:
      - id: shared
        text: Bring Your Own License (BYOL) on shared tenancy
        why: >-
          No license is free to move, so the company would have to buy more and leave them idle for ten months a year.
      - id: hosts
        text: Bring Your Own License (BYOL) on a Dedicated Host
        why: A private server creates no extra entitlement, and its cost would come on top of new licenses.
      - id: included-hosts
        text: A license-included instance on a Dedicated Host
        why: Nothing here requires a physical server, which would be billed whole for a single system.
      - id: included
        text: A license-included instance on shared tenancy
        correct: true
        why: >-
          The license is paid for only while the instance runs, and the existing licenses stay where they are needed.
    quick_answer: With no spare licenses and a seasonal need, a license-included instance costs least.
    explanation: >-
      BYOL reuses a license that is available, typically because the server that it covered is being shut down.
      License Mobility widens the choice of where a license may run, but it does not increase the number of licenses.
      This company's are all occupied, so bringing its own would mean buying more for a system that runs two months in
      twelve. A license-included instance charges for the license along with the compute time, and both charges stop
      when the season ends. A company can mix the two models, choosing for each workload separately.
    trap: Choosing BYOL because the company owns licenses, without checking that any are free.
    sources:
      - title: "Prescriptive Guidance: Understand SQL Server licensing"
        url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/optimize-costs-microsoft-workloads/\
          sql-server-licensing.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
