id: caf-perspectives
title: The six perspectives of the AWS Cloud Adoption Framework
summary: >-
  The AWS Cloud Adoption Framework (AWS CAF) groups the abilities that an organization needs for the cloud into six
  perspectives, each with its own stakeholders.
objectives:
  CLF-C02: ["1.3.1"]
lesson: |
  The **AWS Cloud Adoption Framework (AWS CAF)** helps a whole organization get ready for the cloud. It lists
  **capabilities**, which are things that the organization must be able to do, and groups them into six
  **perspectives** according to who owns them. The Well-Architected Framework is different: it has *pillars*, and
  judges one workload.

  | Perspective | Concern | Some capabilities |
  | --- | --- | --- |
  | **Business** | Investments advance business goals | Strategy management, product management, data monetization |
  | **People** | Culture, leadership and skills | Cloud fluency, change acceleration, organization design |
  | **Governance** | Benefits are realized and risks controlled | Cloud financial management, risk management |
  | **Platform** | The cloud environment gets built | Platform engineering, data architecture, CI/CD |
  | **Security** | Data and workloads are protected | Identity and access management, threat detection |
  | **Operations** | Services run at the agreed level | Observability, patch management, configuration management |

  CI/CD is continuous integration and continuous delivery, the automated building, testing and release of software.

  Stakeholders are a useful clue. The chief executive belongs to Business, the chief risk officer to Governance,
  architects and engineers to Platform, the chief information security officer to Security, and site reliability
  engineers to Operations.

  ### Capabilities that surprise

  - **Money.** Finding new revenue is Business. Budgeting and allocating cloud spending is Governance.
  - **Data.** Getting business value from it is Business. Setting its owners and quality standards is Governance.
    Designing its pipelines is Platform, and encrypting it is Security.
  - **Change.** Helping staff adopt new ways of working is People. Releasing changes to production safely is
    Operations.
  - **Flaws.** Scanning for vulnerabilities is Security. Distributing patches is Operations.
  - **Incidents.** Responding to an attack is Security's *incident response*. Restoring a failed service is
    Operations' *incident and problem management*.
sources:
  - title: "AWS CAF: Foundational capabilities"
    url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
      foundational-capabilities.html"
    checked: 2026-12-31
  - title: "AWS CAF: Business perspective"
    url: https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/business-perspective.html
    checked: 2026-12-31
  - title: "AWS CAF: People perspective"
    url: https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/people-perspective.html
    checked: 2026-12-31
  - title: "AWS CAF: Governance perspective"
    url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
      governance-perspective.html"
    checked: 2026-12-31
  - title: "AWS CAF: Platform perspective"
    url: https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/platform-perspective.html
    checked: 2026-12-31
  - title: "AWS CAF: Security perspective"
    url: https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/security-perspective.html
    checked: 2026-12-31
  - title: "AWS CAF: Operations perspective"
    url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
      operations-perspective.html"
    checked: 2026-12-31
questions:
  - id: administrators-fear-new-roles
    title: Preparing a data center team for new work
    type: single
    difficulty: easy
    stem: >-
      A manufacturer's cloud program has stalled. Its system administrators lack cloud skills and worry that their
      jobs will disappear. The company plans to offer training, mentoring and redesigned roles. Which perspective of
      the AWS Cloud Adoption Framework (AWS CAF) covers this work?
    clues:
      - lack cloud skills
      - training, mentoring and redesigned roles
    options:
      - id: operations
        text: Operations
        why: >-
          The administrators may work in operations, but that perspective deals with delivering services at agreed
          levels.
      - id: governance
        text: Governance
        why: Coordinating projects, budgets and risks will not give anyone new skills or a new role.
      - id: people
        text: People
        correct: true
        why: >-
          Cloud fluency and workforce transformation, which cover training and modernized roles, are capabilities of
          this perspective.
      - id: business
        text: Business
        why: Strategy and products are its subject, and the program is not stalled for lack of either.
    quick_answer: Skills, roles and culture belong to the People perspective.
    explanation: >-
      The People perspective links technology with the business by attending to culture, leadership, organizational
      structure and the workforce. Its cloud fluency capability covers assessing skills and filling the gaps with
      training, certification and mentoring. Workforce transformation covers modernizing roles, and change
      acceleration helps staff to accept new ways of working. The department in which the affected employees sit makes
      no difference. Whenever the obstacle to adoption is what staff know, how they feel or how they are organized,
      look to the People perspective.
    trap: Choosing the perspective that matches the employees' department instead of the problem.
    sources:
      - title: "AWS CAF: People perspective"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          people-perspective.html"
        checked: 2026-12-31
      - title: "AWS CAF: Foundational capabilities"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          foundational-capabilities.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: chargeback-and-forecasts
    title: Making departments accountable for cloud spending
    type: single
    difficulty: hard
    stem: >-
      A company's chief financial officer wants a process to forecast and budget cloud spending and to charge each
      department for what it uses. The company is assigning the work by using the AWS Cloud Adoption Framework (AWS
      CAF). Which perspective contains this capability?
    clues:
      - forecast and budget cloud spending
      - charge each department for what it uses
    options:
      - id: governance
        text: Governance
        correct: true
        why: >-
          Cloud financial management, which includes budgets, forecasts and chargeback, is one of this perspective's
          capabilities.
      - id: business
        text: Business
        why: >-
          The chief financial officer is a stakeholder here too, but for strategy and outcomes instead of control over
          spending.
      - id: operations
        text: Operations
        why: Its capabilities keep services healthy and available, and none of them sets budgets or allocates bills.
      - id: platform
        text: Platform
        why: >-
          Engineers in this perspective build the accounts and environments, without owning the financial process for
          them.
    quick_answer: Cloud financial management is a capability of the Governance perspective.
    explanation: >-
      The Governance perspective provides control and oversight, so that cloud initiatives deliver their benefits with
      as little risk as possible. Cloud financial management is one of its capabilities. It covers planning, measuring
      and optimizing cloud spending, and making teams accountable for their share. Program management, benefits
      management and risk management sit beside it. The chief financial officer appears among the stakeholders of both
      Business and Governance, so the job title does not settle the question. Deciding what the cloud should achieve
      is Business, and keeping its cost under control is Governance.
    trap: Assuming that anything involving money belongs to the Business perspective.
    sources:
      - title: "AWS CAF: Governance perspective"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          governance-perspective.html"
        checked: 2026-12-31
      - title: "AWS CAF: Foundational capabilities"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          foundational-capabilities.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: accounts-templates-and-pipelines
    title: Laying the foundation for development teams
    type: single
    difficulty: medium
    stem: >-
      Before any workloads move, a company's architects will build a multi-account AWS environment and connect it to
      the data center. They will also supply reusable infrastructure templates and continuous integration and
      continuous delivery (CI/CD) pipelines. Which perspective of the AWS Cloud Adoption Framework (AWS CAF) covers
      this work?
    clues:
      - build a multi-account AWS environment
      - reusable infrastructure templates
      - continuous integration and continuous delivery (CI/CD) pipelines
    options:
      - id: governance
        text: Governance
        why: It oversees programs, risks and spending, and leaves the construction of the environment to others.
      - id: operations
        text: Operations
        why: No workloads are running yet, so there are no service levels to monitor or maintain.
      - id: security
        text: Security
        why: >-
          Protective controls will be part of the result, but templates and delivery pipelines are not among its
          capabilities.
      - id: platform
        text: Platform
        correct: true
        why: >-
          Platform engineering covers the multi-account environment and reusable templates, and CI/CD is another
          capability of the same perspective.
    quick_answer: Building the cloud environment and its delivery pipelines is the Platform perspective.
    explanation: >-
      The Platform perspective is about building a scalable cloud environment and delivering workloads on it. Its
      stakeholders are the chief technology officer, architects and engineers. Platform engineering sets up accounts,
      connectivity and packaged products that teams can reuse, and the CI/CD capability automates the building and
      testing of their software. The Operations perspective takes over the question of whether running services are
      healthy, through monitoring, patching and incident handling. As a first test, ask whether the work creates the
      environment or keeps it running. Creating it is Platform.
    trap: Treating all technical infrastructure work as part of the Operations perspective.
    sources:
      - title: "AWS CAF: Platform perspective"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          platform-perspective.html"
        checked: 2026-12-31
      - title: "AWS CAF: Foundational capabilities"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          foundational-capabilities.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: grocer-values-purchase-history
    title: Finding value in years of purchase data
    type: single
    difficulty: medium
    stem: >-
      A grocery chain's purchase data is already cataloged, protected and stored in a working analytics system.
      Executives now want a long-term plan for turning the data into measurable gains, such as a loyalty program and a
      paid service for suppliers. Which perspective of the AWS Cloud Adoption Framework (AWS CAF) covers this work?
    clues:
      - turning the data into measurable gains
      - a loyalty program and a paid service for suppliers
    options:
      - id: platform
        text: Platform
        why: Data architecture and data engineering supply the analytics system, which the chain already has.
      - id: business
        text: Business
        correct: true
        why: >-
          Planning how data will pay off, inside the company or through sales, is data monetization, one of this
          perspective's capabilities.
      - id: governance
        text: Governance
        why: Cataloging data and setting its standards fall here, and that part of the job is finished.
      - id: people
        text: People
        why: The executives are asking for a commercial plan, with no change to skills, culture or team structure.
    quick_answer: Data monetization is a capability of the Business perspective.
    explanation: >-
      The Business perspective makes sure that cloud investments advance the company's strategy and results. Among its
      capabilities are data monetization, business insights and data science. Data monetization includes internal
      uses, such as loyalty programs and better decisions, as well as selling something to outsiders. Data appears in
      four perspectives, so the word alone decides nothing. Platform builds the systems that hold it, Governance
      assigns its owners and catalogs it, and Security protects it. Working out how the data will earn or save money
      is the part that belongs to Business.
    trap: Placing every data capability in a technical perspective.
    sources:
      - title: "AWS CAF: Business perspective"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          business-perspective.html"
        checked: 2026-12-31
      - title: "AWS CAF: Governance perspective"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          governance-perspective.html"
        checked: 2026-12-31
      - title: "AWS CAF: Platform perspective"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          platform-perspective.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: reliability-lead-takes-ownership
    title: Assigning capabilities to a site reliability team
    type: multiple
    difficulty: hard
    stem: >-
      A company is dividing the capabilities of the AWS Cloud Adoption Framework (AWS CAF) among its leaders. The head
      of site reliability engineering will own the Operations perspective, and other leaders will own the remaining
      five. Which capabilities will the head of site reliability engineering own? (Choose two.)
    clues:
      - the Operations perspective
    options:
      - id: vulnerability
        text: Vulnerability management
        why: >-
          Finding and ranking security weaknesses is assigned to the Security perspective, even when a patch is the
          cure.
      - id: patch
        text: Patch management
        correct: true
        why: >-
          Distributing and applying software updates on a schedule is routine upkeep of running services, which AWS
          CAF puts under Operations.
      - id: risk
        text: Risk management
        why: Governance holds this one, since it weighs threats to the whole business and its transformation.
      - id: identity
        text: Identity and access management
        why: Deciding which people and machines may reach which resources is the work of Security.
      - id: configuration
        text: Configuration management
        correct: true
        why: >-
          Knowing what is deployed, how it is set up and what has changed is part of running it, so this falls under
          Operations.
    quick_answer: Patch management and configuration management are Operations capabilities.
    explanation: >-
      The Operations perspective ensures that cloud services are delivered at the level agreed with the business. Its
      capabilities are the continuing tasks of running systems: observability, incident and problem management, change
      and release management, capacity, configuration, patching and continuity. Patch management is easily misplaced,
      because many patches fix security flaws. AWS CAF separates the two jobs. Finding weaknesses, ranking them and
      seeing that they are fixed is vulnerability management, in the Security perspective. Rolling out updates of
      every kind without disturbing production is patch management, in Operations.
    trap: Putting patch management under Security because patches often fix vulnerabilities.
    sources:
      - title: "AWS CAF: Operations perspective"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          operations-perspective.html"
        checked: 2026-12-31
      - title: "AWS CAF: Security perspective"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          security-perspective.html"
        checked: 2026-12-31
      - title: "AWS CAF: Governance perspective"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          governance-perspective.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
