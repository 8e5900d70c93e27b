id: well-architected-pillars
title: The six pillars of the AWS Well-Architected Framework
summary: >-
  The AWS Well-Architected Framework sorts its advice into six pillars. The goal behind a practice decides which
  pillar it belongs to.
objectives:
  CLF-C02: ["1.2.2", "1.2.1"]
lesson: |
  The **AWS Well-Architected Framework** is AWS's set of best practices and questions for judging the design of a
  **workload**, meaning an application and its resources. It has six **pillars**.

  | Pillar | Goal | Typical practices |
  | --- | --- | --- |
  | **Operational excellence** | Run workloads well and keep improving | Refine procedures, learn from events |
  | **Security** | Protect data, systems and assets | Least privilege, encryption, audit trails |
  | **Reliability** | Work correctly whenever expected | Backups, recovery tests, managing quotas |
  | **Performance efficiency** | Meet requirements with well-suited resources | Compare instance types, cache data |
  | **Cost optimization** | Deliver value at the lowest price | Attribute spending, pay only for use |
  | **Sustainability** | Reduce environmental impact | Measure emissions, minimize energy use |

  ### Pairs that are easily confused

  **Operational excellence and reliability.** The first is about how the team works: its procedures, releases and
  lessons learned. The second is about whether the workload survives failures and changes in demand.

  **Performance efficiency and cost optimization.** Both involve choosing resources. If success is measured in
  response time or throughput, the pillar is performance efficiency. If it is measured in money, the pillar is cost
  optimization.

  **Cost optimization and sustainability.** Removing idle resources helps both. The stated goal decides: a smaller
  bill, or less energy and fewer emissions.

  Pillars can be traded against each other. A test environment may give up some reliability to save money. Such
  bargains should rarely come at the expense of security or operational excellence.

  ### Reviewing a workload

  The **AWS Well-Architected Tool** is the service for applying the framework. A team answers questions about a
  workload, documents its decisions, and receives recommendations for improvement. A **lens** is a set of such
  questions, and a company can write custom lenses for its own standards.
sources:
  - title: "Well-Architected Framework: Definitions"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/definitions.html
    checked: 2026-12-31
  - title: "Well-Architected Framework: Design principles for operational excellence"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/ops-design-principles.html
    checked: 2026-12-31
  - title: "Well-Architected Framework: Design principles for security"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-design-principles.html
    checked: 2026-12-31
  - title: "Well-Architected Framework: Reliability"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/reliability.html
    checked: 2026-12-31
  - title: "Well-Architected Framework: Design principles for performance efficiency"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/perf-design-principles.html
    checked: 2026-12-31
  - title: "Well-Architected Framework: Design principles for cost optimization"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/cost-design-principles.html
    checked: 2026-12-31
  - title: "Well-Architected Framework: Design principles for sustainability"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sus-design-principles.html
    checked: 2026-12-31
  - title: "AWS Well-Architected Tool: What is AWS Well-Architected Tool?"
    url: https://docs.aws.amazon.com/wellarchitected/latest/userguide/tool.html
    checked: 2026-12-31
questions:
  - id: quota-headroom-and-restores
    title: Classifying findings about quotas and backups
    type: single
    difficulty: hard
    stem: >-
      A company reviews a workload in the AWS Well-Architected Tool. The review finds that the account's service
      quotas leave no room to launch replacement instances if an Availability Zone fails. It also finds that nobody
      has tried to restore the backups. Which pillar do these findings belong to?
    clues:
      - service quotas leave no room to launch replacement instances
      - nobody has tried to restore the backups
    options:
      - id: performance
        text: Performance efficiency
        why: The quotas are not slowing the workload. They would stop it from recovering after a failure.
      - id: operations
        text: Operational excellence
        why: >-
          That pillar covers how teams run and improve their processes. The framework places quotas and backups
          elsewhere.
      - id: reliability
        text: Reliability
        correct: true
        why: >-
          Managing service quotas, backing up data and testing recovery are all ways to keep a workload functioning
          through failures.
      - id: security
        text: Security
        why: Neither finding concerns who can reach the data or whether it is protected from misuse.
    quick_answer: Service quotas, backups and recovery testing belong to the reliability pillar.
    explanation: >-
      The reliability pillar is about a workload doing its job correctly and consistently, and recovering when
      something breaks. It has four areas: foundations, workload architecture, change management and failure
      management. A service quota is a cap on how much of a resource an account can use. Quotas are part of the
      foundations, because a workload that has reached one cannot launch replacements. Backups and recovery tests are
      part of failure management. Both findings describe a workload that runs well today and might not come back after
      a failure, which is the mark of a reliability risk.
    trap: Filing service quotas under performance because they limit capacity.
    sources:
      - title: "Well-Architected Framework: Reliability"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/reliability.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Manage service quotas and constraints"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/rel01.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Design principles for reliability"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/rel-design-principles.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: monthly-runbook-meeting
    title: Improving how a team handles routine work
    type: single
    difficulty: medium
    stem: >-
      A company's application meets its targets for uptime, speed and spending. Its support team now meets monthly to
      review and update its runbooks, which are the written procedures for routine tasks. The team also shares lessons
      from each release with other teams. Which pillar of the AWS Well-Architected Framework do these practices
      support MOST directly?
    clues:
      - review and update its runbooks
      - shares lessons from each release with other teams
    options:
      - id: operations
        text: Operational excellence
        correct: true
        why: >-
          Refining procedures frequently and sharing what is learned from operational events are two of this pillar's
          design principles.
      - id: reliability
        text: Reliability
        why: >-
          The meetings change how people do routine work, and add no ability to withstand or recover from a failure.
      - id: cost
        text: Cost optimization
        why: Spending is already on target, and neither practice measures or reduces it.
      - id: sustainability
        text: Sustainability
        why: In the framework this word refers to environmental impact, and not to keeping a team's practices going.
    quick_answer: Continually improving procedures and sharing lessons is operational excellence.
    explanation: >-
      Operational excellence is the pillar about running workloads effectively, understanding how they behave, and
      continually improving the processes around them. Its design principles include refining operations frequently
      and learning from all operational events, successes as well as failures. A monthly review of runbooks and the
      sharing of lessons are direct examples. Better procedures may eventually help uptime too, since the pillars
      support each other. To classify a practice, ask what it acts on first. If it changes the way that a team works,
      the pillar is usually operational excellence.
    trap: Assigning everything that a support team does to the reliability pillar.
    sources:
      - title: "Well-Architected Framework: Design principles for operational excellence"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/ops-design-principles.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Definitions"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/definitions.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: search-benchmarks-each-year
    title: Comparing instance types for a search service
    type: single
    difficulty: medium
    stem: >-
      Each year, a travel company runs comparative tests of new Amazon EC2 instance types and caching options for its
      search service. It adopts whichever combination returns results fastest for its access patterns, even when the
      price is slightly higher. Which pillar of the AWS Well-Architected Framework does this practice support MOST
      directly?
    clues:
      - runs comparative tests of new Amazon EC2 instance types
      - returns results fastest for its access patterns
    options:
      - id: cost
        text: Cost optimization
        why: The company accepts a higher price for the winner, so money is not the measure of success.
      - id: operations
        text: Operational excellence
        why: What gets improved is the choice of technology, while the team's procedures stay as they were.
      - id: reliability
        text: Reliability
        why: Faster results do not make the service any better at surviving a failed component.
      - id: performance
        text: Performance efficiency
        correct: true
        why: >-
          Experimenting with resource types, and matching technology to access patterns, keeps a workload fast as
          AWS's offerings evolve.
    quick_answer: Testing resource types to find the best fit for a workload is performance efficiency.
    explanation: >-
      Performance efficiency asks whether a workload has the right resources for the speed that it needs, and whether
      last year's choice is still the right one. Two of the pillar's design principles appear here. One is to
      experiment more often, which is easy when different instance types can be tried for a few hours. The other is
      mechanical sympathy, or choosing the technology that suits the way a workload behaves. A company might run
      similar tests to find the cheapest or the least power-hungry option. The yardstick identifies the pillar, and
      this company's yardstick is speed.
    trap: Assuming that comparing instance types is always an exercise in cutting costs.
    sources:
      - title: "Well-Architected Framework: Design principles for performance efficiency"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/perf-design-principles.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Definitions"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/definitions.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: energy-per-video-target
    title: Setting a target for each video processed
    type: single
    difficulty: easy
    stem: >-
      A media company deletes data that has no business purpose and moves its encoding jobs to newer processors. It
      judges the project only by the energy consumed for each video processed, and will continue even if its bill and
      its processing times stay the same. Which pillar of the AWS Well-Architected Framework does the project support?
    clues:
      - the energy consumed for each video processed
      - even if its bill and its processing times stay the same
    options:
      - id: performance
        text: Performance efficiency
        why: Unchanged processing times would still count as success, so speed cannot be the aim.
      - id: sustainability
        text: Sustainability
        correct: true
        why: >-
          Lowering the energy and resources needed for each unit of work is how this pillar reduces environmental
          impact.
      - id: cost
        text: Cost optimization
        why: The same steps often save money, but this company will proceed without any saving.
      - id: security
        text: Security
        why: The data is deleted to free the storage that it occupies, with no concern about exposure.
    quick_answer: Reducing energy use for each unit of work belongs to the sustainability pillar.
    explanation: >-
      The sustainability pillar addresses the environmental impact of a workload, chiefly by reducing the energy and
      the total resources that it needs. Its design principles include measuring impact per unit of work, adopting
      more efficient hardware, and keeping only data that has a purpose. These actions overlap with other pillars,
      because less storage usually costs less and newer processors are often faster. For that reason the action alone
      rarely identifies the pillar. Look at the goal and its metric. Energy or emissions indicate sustainability, just
      as dollars indicate cost optimization.
    trap: Picking the pillar from the action taken without checking the goal behind it.
    sources:
      - title: "Well-Architected Framework: Design principles for sustainability"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sus-design-principles.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Definitions"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/definitions.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: two-actions-after-a-review
    title: Sorting the actions from an architecture review
    type: multiple
    difficulty: medium
    stem: >-
      After a review in the AWS Well-Architected Tool, a company takes two actions. It limits each employee to the
      permissions that the job requires. It also starts to attribute its AWS charges to individual product features,
      to see which features justify them. Which pillars do these actions support MOST directly? (Choose two.)
    clues:
      - limits each employee to the permissions that the job requires
      - attribute its AWS charges to individual product features
    options:
      - id: security
        text: Security
        correct: true
        why: Least privilege is part of a strong identity foundation, the first design principle of this pillar.
      - id: operations
        text: Operational excellence
        why: Neither action changes how the workload is released, observed or supported from day to day.
      - id: performance
        text: Performance efficiency
        why: Features are being compared on what they cost, with no look at how quickly they run.
      - id: reliability
        text: Reliability
        why: Narrower permissions and clearer bills add no means of recovering from a disruption.
      - id: cost
        text: Cost optimization
        correct: true
        why: >-
          Allocating charges in detail, and weighing them against business value, are design principles of this
          pillar.
    quick_answer: Least privilege supports security, and attributing charges supports cost optimization.
    explanation: >-
      Granting only the permissions that a job needs is called least privilege. It protects data and systems from
      misuse and mistakes, so it belongs to the security pillar. The second action saves nothing by itself, yet it
      belongs to cost optimization. That pillar aims to deliver business value at the lowest price, and a company
      cannot pursue that aim until it knows what each part of a workload costs and what it returns. Measuring and
      attributing spending are therefore cost optimization practices, along with the more obvious step of turning off
      unused resources.
    trap: Thinking that a practice counts as cost optimization only if it lowers the bill at once.
    sources:
      - title: "Well-Architected Framework: Design principles for security"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-design-principles.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Design principles for cost optimization"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/cost-design-principles.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
