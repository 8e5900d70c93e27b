id: caf-business-outcomes
title: Business outcomes and phases in the AWS Cloud Adoption Framework
summary: >-
  The AWS Cloud Adoption Framework (AWS CAF) names four results that cloud adoption should bring, and four phases for
  reaching them.
objectives:
  CLF-C02: ["1.3.1"]
lesson: |
  The **AWS Cloud Adoption Framework (AWS CAF)** treats the cloud as a means to four **business outcomes**. It names
  them without defining them, so the examples below follow the terms' ordinary business meanings. A project can
  advance several, so classify a result by what was measured.

  | Outcome | Example results |
  | --- | --- |
  | **Reduced business risk** | Less downtime, fewer security events, better business continuity |
  | **Improved ESG performance** | Less energy used, lower emissions |
  | **Increased revenue** | New products, new customers, new markets |
  | **Increased operational efficiency** | Lower operating costs, more work done by the same staff |

  **ESG** stands for environmental, social and governance. It describes a company's effect on the world and how
  responsibly the company is run. It is not the same as the Governance *perspective* of AWS CAF.

  Revenue and efficiency both raise profit, from opposite sides. Revenue is more money coming in, while efficiency is
  less money or effort spent on the same work. Reduced risk is a loss that has become less likely.

  ### What changes

  The outcomes come from four **transformation domains**, each enabling the next: **technology** (migrating and
  modernizing), **process** (automating and optimizing operations), **organization** (rearranging how teams work) and
  **product** (new offerings and revenue models).

  ### The four phases

  AWS CAF recommends moving in small, repeated cycles.

  1. **Envision.** Identify and prioritize opportunities, and tie each to a measurable outcome and a senior sponsor.
  2. **Align.** Find capability gaps across the six perspectives, dependencies between departments, and stakeholders'
     concerns. Plan how to become ready.
  3. **Launch.** Deliver pilots in production, show their value and learn from them.
  4. **Scale.** Expand the successful pilots, and make sure that the benefits last.

  The first two are planning: Envision asks what is worth doing, and Align asks what stands in the way. The last two
  both run in production, and differ in size.
sources:
  - title: "AWS CAF: Accelerating business outcomes"
    url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
      accelerating-business-outcomes.html"
    checked: 2026-12-31
  - title: "AWS CAF: Your cloud transformation journey"
    url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
      your-cloud-transformation-journey.html"
    checked: 2026-12-31
  - title: "AWS CAF: Governance perspective"
    url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
      governance-perspective.html"
    checked: 2026-12-31
  - title: "Well-Architected Framework: Design principles for sustainability"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sus-design-principles.html
    checked: 2026-12-31
questions:
  - id: distributor-outage-exposure
    title: Reporting fewer outages and security events
    type: single
    difficulty: easy
    stem: >-
      A distributor moved its warehouse system to AWS. Its sales, staffing and running costs are unchanged. However,
      it has had fewer security events, and a flood at its head office can no longer halt shipments. Which business
      outcome in the AWS Cloud Adoption Framework (AWS CAF) do these results represent?
    clues:
      - fewer security events
      - a flood at its head office can no longer halt shipments
    options:
      - id: efficiency
        text: Increased operational efficiency
        why: The same staff and the same spending produce the same work as before the move.
      - id: risk
        text: Reduced business risk
        correct: true
        why: >-
          Security events and interruptions are threats to the business, and both have become less likely to do harm.
      - id: esg
        text: Improved ESG performance
        why: >-
          Surviving a flood protects the company from its environment, and does not alter its effect on the
          environment.
      - id: revenue
        text: Increased revenue
        why: Sales have not moved, and no new product or market is described.
    quick_answer: Fewer security events and better continuity count as reduced business risk.
    explanation: >-
      Business risk is the chance of a loss, such as an outage, a breach or damage to a company's reputation. AWS CAF
      counts lowering that chance as an outcome in its own right, and its guidance on risk names availability,
      security and business continuity among the things to measure. Such a gain may never appear as income or as a
      saving, because it consists of bad events that did not happen. This distributor earns and spends what it did
      before. What has changed is how exposed it is when something goes wrong.
    trap: Counting every improvement to IT operations as operational efficiency.
    sources:
      - title: "AWS CAF: Accelerating business outcomes"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          accelerating-business-outcomes.html"
        checked: 2026-12-31
      - title: "AWS CAF: Governance perspective"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          governance-perspective.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: claims-handled-per-clerk
    title: Measuring the effect of automated claim handling
    type: single
    difficulty: medium
    stem: >-
      An insurer uses machine learning on AWS to read claim forms that clerks once typed in. The number of customers
      and the error rate are unchanged. Each clerk now completes twice as many claims, and the cost per claim has
      fallen, so profit is higher. Which business outcome in the AWS Cloud Adoption Framework (AWS CAF) does this
      represent?
    clues:
      - Each clerk now completes twice as many claims
      - the cost per claim has fallen
    options:
      - id: revenue
        text: Increased revenue
        why: Profit rose because spending fell. The insurer has the same customers and takes in no more money.
      - id: risk
        text: Reduced business risk
        why: With the error rate unchanged, no loss or disruption has become any less likely.
      - id: esg
        text: Improved ESG performance
        why: No environmental, social or governance measure is reported, only output and cost.
      - id: efficiency
        text: Increased operational efficiency
        correct: true
        why: Automating a process so that the same work takes less labor and money is a gain in efficiency.
    quick_answer: Doing the same work with less effort and cost is increased operational efficiency.
    explanation: >-
      Using the cloud to change how everyday work gets done, for example with machine learning, is what AWS CAF calls
      process transformation. It can bring greater operational efficiency, with lower operating costs and more
      productive employees. The insurer sells the same policies to the same customers and handles their claims with
      less effort. Higher profit does not identify the outcome, because profit can rise in two ways. More money coming
      in is increased revenue. Less money going out for the same work is increased operational efficiency.
    trap: Treating higher profit as proof of higher revenue.
    sources:
      - title: "AWS CAF: Accelerating business outcomes"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          accelerating-business-outcomes.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: tractor-maker-subscription
    title: Classifying a manufacturer's new digital service
    type: single
    difficulty: medium
    stem: >-
      A tractor manufacturer builds a service on AWS that helps farms use less fuel and avoid breakdowns. The
      manufacturer's own operations do not change. It measures the project by paid subscriptions, many from farms that
      had never been its customers. Which business outcome in the AWS Cloud Adoption Framework (AWS CAF) is the
      manufacturer measuring?
    clues:
      - paid subscriptions
      - farms that had never been its customers
    options:
      - id: revenue
        text: Increased revenue
        correct: true
        why: >-
          A new product with a new way of charging brings in money, including from customers that the company did not
          have before.
      - id: efficiency
        text: Increased operational efficiency
        why: The farms become more efficient, while the manufacturer's own operations stay exactly as they were.
      - id: esg
        text: Improved ESG performance
        why: Saving fuel may be a welcome side effect, but the project is not judged on any environmental figure.
      - id: risk
        text: Reduced business risk
        why: Fewer breakdowns lower the risk for the farms, and that is not the number being tracked.
    quick_answer: A new paid offering that reaches new customers counts toward increased revenue.
    explanation: >-
      AWS CAF uses the term product transformation for creating new offerings and revenue models with the cloud. Such
      offerings can win buyers that the company never had, and what those buyers pay is increased revenue. Here a
      maker of machinery has become a seller of subscriptions too. The service's selling points sound like the other
      three outcomes, but those benefits go to the farms that buy it. To classify a result, ask whose result it is and
      what figure is being counted. The manufacturer is counting sales.
    trap: Classifying a project by what it does for the customers instead of by what the company measures.
    sources:
      - title: "AWS CAF: Accelerating business outcomes"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          accelerating-business-outcomes.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: hotel-group-annual-disclosure
    title: Disclosing the effect of closing server rooms
    type: single
    difficulty: easy
    stem: >-
      A hotel group replaces its lightly used server rooms with right-sized resources on AWS. Its total costs and its
      uptime stay about the same. In its annual report, the group highlights a fall in the carbon emissions caused by
      its IT. Which business outcome in the AWS Cloud Adoption Framework (AWS CAF) is the group reporting?
    clues:
      - a fall in the carbon emissions
    options:
      - id: risk
        text: Reduced business risk
        why: Uptime is no better, and the report names no threat that has been lessened.
      - id: efficiency
        text: Increased operational efficiency
        why: This outcome shows up as lower costs or higher productivity, and the group claims neither.
      - id: esg
        text: Improved ESG performance
        correct: true
        why: ESG stands for environmental, social and governance, and lower emissions are an environmental result.
      - id: revenue
        text: Increased revenue
        why: Closing server rooms has not sold any additional stays or opened a new market.
    quick_answer: Lower emissions count toward environmental, social and governance (ESG) performance.
    explanation: >-
      Improved environmental, social and governance (ESG) performance is one of the four outcomes that AWS CAF expects
      from cloud transformation. In ordinary business usage, the environmental part covers matters such as energy use
      and emissions. Lightly used servers draw power while doing little work, so replacing them with resources that
      match the load can reduce both. The same move often saves money as well, and that saving would be reported as
      operational efficiency. This group's costs did not fall, and the figure that it publishes is carbon, so the
      outcome is ESG performance.
    trap: Assuming that using less energy must be classified as operational efficiency.
    sources:
      - title: "AWS CAF: Accelerating business outcomes"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          accelerating-business-outcomes.html"
        checked: 2026-12-31
      - title: "Well-Architected Framework: Design principles for sustainability"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sus-design-principles.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: opportunities-chosen-gaps-unknown
    title: Finding the next phase of a cloud transformation
    type: single
    difficulty: hard
    stem: >-
      A company follows the AWS Cloud Adoption Framework (AWS CAF). Its executives have prioritized their cloud
      opportunities and tied each to a measurable result. Teams are now identifying capability gaps and dependencies
      between departments. Nothing runs in production yet. Which phase of the cloud transformation journey is the
      company in?
    clues:
      - have prioritized their cloud opportunities
      - identifying capability gaps
    options:
      - id: envision
        text: Envision
        why: Prioritizing opportunities and linking them to outcomes is the work of this phase, and it is complete.
      - id: align
        text: Align
        correct: true
        why: >-
          This phase examines the six perspectives for gaps, dependencies and concerns, so that the company can plan
          its readiness.
      - id: launch
        text: Launch
        why: Pilots running in production mark this phase, and the company has none so far.
      - id: scale
        text: Scale
        why: There must be successful pilots to expand before a company can reach this point.
    quick_answer: Identifying capability gaps and dependencies is the Align phase.
    explanation: >-
      AWS CAF recommends four phases, repeated as an organization learns. In Envision, leaders choose the
      opportunities that serve their strategy and attach measurable outcomes to them. In Align, the organization
      compares what it can do with what those opportunities require, across all six perspectives, and brings
      dependencies and stakeholders' concerns into the open. Launch delivers pilots in production, and Scale expands
      those that succeed. Both of the first two phases come before anything runs, so tell them apart by their
      question. Envision asks where to go, and Align asks what is missing.
    trap: Placing all planning work in the Envision phase.
    sources:
      - title: "AWS CAF: Your cloud transformation journey"
        url: "https://docs.aws.amazon.com/whitepapers/latest/overview-aws-cloud-adoption-framework/\
          your-cloud-transformation-journey.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
