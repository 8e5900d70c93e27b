id: self-service-guidance
title: Finding answers without a support case
summary: >-
  AWS publishes documentation, whitepapers and proven patterns, hosts a community, and offers two tools that report on
  your own account.
objectives:
  CLF-C02: ["4.3.1", "4.3.2", "4.3.4"]
lesson: |
  Start by asking whether the answer is the same for everyone or depends on your account.

  ### The same for everyone

  - **AWS documentation**, at docs.aws.amazon.com, has the user guides and API references for each service.
  - **AWS whitepapers** are longer papers by AWS experts on broad subjects such as architecture, security and
    economics.
  - **AWS blogs**, including the AWS News Blog, announce and explain new features.
  - **AWS Prescriptive Guidance** offers strategies, guides and **patterns**. A pattern gives the architecture, tools
    and steps for one migration or modernization scenario.
  - The **AWS Knowledge Center** holds AWS Support's answers to common questions.
  - **AWS re:Post** is the community forum, where you can ask a technical question of your own. Forums are part of
    Basic Support, which every account has.

  ### About your account

  **AWS Trusted Advisor** inspects your resources and recommends ways to save money, improve performance and
  availability, and close security gaps. Basic Support includes its checks of service quotas and a few others.
  Business Support+ and higher plans include them all.

  **AWS Health** reports events, such as service problems and planned activities, that can affect your resources. The
  **AWS Health Dashboard** is free. Its public *Service health* page shows general events, and signing in shows those
  that are specific to your account. The **AWS Health API** supplies events to your own software, and needs Business
  Support+ or higher.

  | The question | Where to look |
  | --- | --- |
  | What could we configure better? | Trusted Advisor |
  | Is AWS doing something that affects us? | AWS Health |
  | How is this kind of migration done? | Prescriptive Guidance |
  | Has anyone else seen this problem? | Knowledge Center, then re:Post |
sources:
  - title: "IAM: Resources to learn more, including general AWS resources"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/resources.html
    checked: 2026-12-31
  - title: "AWS Support: Troubleshooting resources"
    url: https://docs.aws.amazon.com/awssupport/latest/user/troubleshooting.html
    checked: 2026-12-31
  - title: "AWS Prescriptive Guidance: Patterns"
    url: https://docs.aws.amazon.com/prescriptive-guidance/latest/patterns/welcome.html
    checked: 2026-12-31
  - title: "Cost Optimization Pillar (archived): Keep up to date with new service releases"
    url: "https://docs.aws.amazon.com/wellarchitected/latest/cost-optimization-pillar/\
      cost_cloud_financial_management_scheduled.html"
    checked: 2026-12-31
  - title: "AWS Support: AWS Trusted Advisor"
    url: https://docs.aws.amazon.com/awssupport/latest/user/trusted-advisor.html
    checked: 2026-12-31
  - title: "AWS Health: What is AWS Health?"
    url: https://docs.aws.amazon.com/health/latest/ug/what-is-aws-health.html
    checked: 2026-12-31
  - title: "AWS Health: AWS Health Dashboard, service health"
    url: https://docs.aws.amazon.com/health/latest/ug/aws-health-dashboard-status.html
    checked: 2026-12-31
  - title: "AWS Support: AWS Support plans"
    url: https://docs.aws.amazon.com/awssupport/latest/user/aws-support-plans.html
    checked: 2026-12-31
questions:
  - id: reading-on-cloud-economics
    title: Background reading for a leadership team
    type: single
    difficulty: easy
    stem: >-
      A technology director wants executives to read long-form publications, written by AWS experts, on broad subjects
      such as cloud economics and architecture. The company has no AWS account and no specific project yet. Which
      resource is the BEST fit?
    clues:
      - long-form publications
      - broad subjects such as cloud economics and architecture
    options:
      - id: knowledge
        text: AWS Knowledge Center
        why: Its articles each answer one common support question, usually for someone who already uses a service.
      - id: whitepapers
        text: AWS whitepapers
        correct: true
        why: >-
          These are long-form papers by AWS specialists, and their subjects include architecture, security and
          economics.
      - id: repost
        text: AWS re:Post
        why: Community discussions of individual technical questions would not give executives a structured overview.
      - id: advisor
        text: AWS Trusted Advisor
        why: Recommendations come from inspecting an account, and the company does not have one.
    quick_answer: AWS whitepapers cover broad subjects, such as economics and architecture, in depth.
    explanation: >-
      A whitepaper is a long technical document from AWS's own specialists, published on the AWS website. They explain
      a subject as a whole, which suits readers who are forming a view before any project begins. Other resources
      become useful later. Service documentation explains how a particular feature works, the Knowledge Center answers
      frequent support questions, and re:Post lets someone ask a new one. Match the resource to the breadth of the
      need: a broad subject calls for a whitepaper.
    trap: Taking the Knowledge Center, because of its name, for the library of all AWS learning material.
    sources:
      - title: "IAM: Resources to learn more, including general AWS resources"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/resources.html
        checked: 2026-12-31
      - title: "AWS Prescriptive Guidance: Patterns"
        url: https://docs.aws.amazon.com/prescriptive-guidance/latest/patterns/welcome.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: quotas-before-a-launch
    title: Finding quotas that are nearly used up
    type: single
    difficulty: medium
    stem: >-
      A company with Basic Support is preparing for a product launch. It wants to know whether its use of VPCs and
      Amazon EBS storage is close to the service quotas, and what AWS recommends doing about it. Which resource
      provides this information?
    clues:
      - with Basic Support
      - is close to the service quotas
    options:
      - id: knowledge
        text: AWS Knowledge Center
        why: >-
          An article can explain how to request a higher quota, but cannot tell the company which ones it is
          approaching.
      - id: advisor
        text: AWS Trusted Advisor
        correct: true
        why: >-
          Its service limit checks compare the account's usage with its quotas and recommend an action. Basic Support
          includes all of them.
      - id: inspector
        text: Amazon Inspector
        why: >-
          It does examine an account's resources, but for software vulnerabilities and network exposure. Quotas are
          not among its findings.
      - id: prescriptive
        text: AWS Prescriptive Guidance
        why: >-
          Guides and patterns give recommendations for a type of project, and have no access to this account's
          figures.
    quick_answer: Trusted Advisor checks an account's usage against its service quotas, on every support plan.
    explanation: >-
      A service quota, also called a limit, caps how much of a resource an account can use. AWS Trusted Advisor
      inspects an account and reports where it departs from best practices in areas such as cost, performance,
      security and service limits. Its limit checks warn when usage reaches 80% of a quota, which leaves time to
      request an increase. Most checks, including those for cost optimization, need Business Support+ or a higher
      plan, but the limit checks come with Basic Support. The Knowledge Center and Prescriptive Guidance are
      publications that read the same for everyone. An answer that depends on your account needs a tool that can see
      it.
    trap: Settling for published advice in the belief that Basic Support includes no checks of an account.
    sources:
      - title: "AWS Support: AWS Trusted Advisor"
        url: https://docs.aws.amazon.com/awssupport/latest/user/trusted-advisor.html
        checked: 2026-12-31
      - title: "AWS Support: Trusted Advisor service limit checks"
        url: https://docs.aws.amazon.com/awssupport/latest/user/service-limits.html
        checked: 2026-12-31
      - title: "Inspector: Finding types"
        url: https://docs.aws.amazon.com/inspector/latest/user/findings-types.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: unusual-error-no-paid-plan
    title: Asking a technical question with Basic Support
    type: single
    difficulty: medium
    stem: >-
      A developer with Basic Support has an unusual technical question about an AWS service. The developer has
      searched the existing guides and articles without success, and now wants to describe the problem and get replies
      at no cost. Which resource should the developer use?
    clues:
      - with Basic Support
      - describe the problem and get replies at no cost
    options:
      - id: repost
        text: AWS re:Post
        correct: true
        why: >-
          Customers discuss technical questions with the AWS community there, and forums are included in Basic
          Support.
      - id: center
        text: AWS Support Center
        why: >-
          Technical cases cannot be created under Basic Support, which allows only account, billing and quota cases.
      - id: knowledge
        text: AWS Knowledge Center
        why: >-
          It consists of prepared answers to common questions, and the developer has already searched the existing
          articles.
      - id: prescriptive
        text: AWS Prescriptive Guidance
        why: Guides and patterns are publications to read, with nobody to answer a new question.
    quick_answer: AWS re:Post is the community where customers can ask technical questions for free.
    explanation: >-
      AWS re:Post is a public question-and-answer community for people who use AWS. It suits a problem that published
      material does not cover, because the developer can explain the details and others can respond. The Knowledge
      Center is the place to look first, since it collects AWS Support's answers to frequent questions, but this
      question is not a frequent one. A private technical case in the Support Center would require Business Support+
      or a higher plan. AWS's response targets apply to support cases, so urgent production problems still justify a
      paid plan.
    trap: Expecting Basic Support to include technical cases because the Support Center is visible to everyone.
    sources:
      - title: "IAM: Resources to learn more, including general AWS resources"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/resources.html
        checked: 2026-12-31
      - title: "AWS Support: Troubleshooting resources"
        url: https://docs.aws.amazon.com/awssupport/latest/user/troubleshooting.html
        checked: 2026-12-31
      - title: "AWS Support: Case management"
        url: https://docs.aws.amazon.com/awssupport/latest/user/case-management.html
        checked: 2026-12-31
      - title: "AWS Support: AWS Support plans"
        url: https://docs.aws.amazon.com/awssupport/latest/user/aws-support-plans.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: cost-advice-before-database-move
    title: Getting cost advice before a migration
    type: single
    difficulty: medium
    stem: >-
      A company plans to move its Microsoft SQL Server databases to AWS next year and has launched nothing yet. It
      wants AWS's recommendations for keeping the cost of such workloads low, along with proven steps for the
      migration. Which AWS resource should the company use?
    clues:
      - has launched nothing yet
      - proven steps for the migration
    options:
      - id: health
        text: AWS Health Dashboard
        why: >-
          Events there concern service problems and planned maintenance, and include no advice on designing a
          migration.
      - id: advisor
        text: AWS Trusted Advisor
        why: Its cost recommendations come from inspecting resources that already run in AWS, and the company has none.
      - id: budgets
        text: AWS Budgets
        why: A budget warns when spending passes a target, without explaining how to move a database or run it for less.
      - id: prescriptive
        text: AWS Prescriptive Guidance
        correct: true
        why: >-
          Its guides cover subjects such as the cost of Microsoft workloads, and its patterns give vetted,
          step-by-step migration procedures.
    quick_answer: >-
      AWS Prescriptive Guidance publishes guides and step-by-step patterns that can be used before anything is built.
    explanation: >-
      AWS Prescriptive Guidance is a library of strategies, guides and patterns. A guide gives advice on a subject,
      such as lowering SQL Server licensing costs. A pattern addresses one scenario, is vetted by experts at AWS, and
      sets out the prerequisites, target architecture, tools and tasks. Both can be read while a project is still
      being planned. Trusted Advisor is the better-known source of cost recommendations, but it works by inspecting an
      account. It will become useful after the move, when there are resources that might be idle or too large.
    trap: Answering every request for cost recommendations with Trusted Advisor, even when there is nothing to inspect.
    sources:
      - title: "AWS Prescriptive Guidance: Patterns"
        url: https://docs.aws.amazon.com/prescriptive-guidance/latest/patterns/welcome.html
        checked: 2026-12-31
      - title: "Prescriptive Guidance: Understand SQL Server licensing"
        url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/optimize-costs-microsoft-workloads/\
          sql-server-licensing.html"
        checked: 2026-12-31
      - title: "AWS Support: AWS Trusted Advisor"
        url: https://docs.aws.amazon.com/awssupport/latest/user/trusted-advisor.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: planned-work-on-our-instances
    title: Learning about AWS events that affect your resources
    type: single
    difficulty: medium
    stem: >-
      An operations engineer at a company with Basic Support wants to know whether any current AWS service problem or
      planned maintenance affects the company's own resources. The engineer does not want to write code. Which
      resource provides this information?
    clues:
      - with Basic Support
      - planned maintenance affects the company's own resources
      - does not want to write code
    options:
      - id: api
        text: AWS Health API
        why: Calling it takes software, and access requires Business Support+ or a higher plan.
      - id: dashboard
        text: AWS Health Dashboard
        correct: true
        why: >-
          After signing in, any customer can see the ongoing and planned events that affect the account, with no
          setup.
      - id: advisor
        text: AWS Trusted Advisor console
        why: Best-practice checks assess how resources are configured, and are not a feed of AWS incidents.
      - id: advisor-api
        text: AWS Trusted Advisor API
        why: Basic Support does not include this API, which returns the results of best-practice checks to software.
    quick_answer: The AWS Health Dashboard shows events that affect your account, free on every plan.
    explanation: >-
      AWS Health tells customers about events that can affect their resources, both problems in progress and
      activities that are planned. The AWS Health Dashboard presents those events to every customer at no additional
      cost. Without signing in, a visitor sees only the general status of AWS services. After signing in, the engineer
      sees events that are specific to the account. The AWS Health API provides the events to in-house or third-party
      systems, but it needs a paid plan and an integration. For a person who simply wants to look, the dashboard is
      enough.
    trap: Assuming that the AWS Health Dashboard and the AWS Health API have the same plan requirements.
    sources:
      - title: "AWS Health: What is AWS Health?"
        url: https://docs.aws.amazon.com/health/latest/ug/what-is-aws-health.html
        checked: 2026-12-31
      - title: "AWS Health: AWS Health Dashboard, service health"
        url: https://docs.aws.amazon.com/health/latest/ug/aws-health-dashboard-status.html
        checked: 2026-12-31
      - title: "AWS Support: AWS Trusted Advisor"
        url: https://docs.aws.amazon.com/awssupport/latest/user/trusted-advisor.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
