id: advantages-of-cloud-computing
title: The six advantages of cloud computing
summary: >-
  AWS names six advantages of the cloud over owning a data center. Several of them save money, each for a different
  reason.
objectives:
  CLF-C02: ["1.1.1", "1.4.6"]
lesson: |
  **Cloud computing** is the delivery of servers, storage, databases and other IT resources on demand, over the
  internet, with **pay-as-you-go** pricing. AWS owns and maintains the hardware. It names six advantages over running
  **on premises**, which means in a company's own data center.

  | Advantage | On premises | On AWS |
  | --- | --- | --- |
  | Trade fixed expense for variable expense | Pay for hardware before using it | Pay for what is consumed |
  | Benefit from massive economies of scale | Buy as one company | Share in the lower costs of a huge provider |
  | Stop guessing capacity | Forecast, and end up short or idle | Scale up or down in minutes |
  | Increase speed and agility | Wait weeks for resources | Get them in minutes, and experiment |
  | Stop spending money running data centers | Rack, power and repair servers | Work on the business |
  | Go global in minutes | Build a site in each country | Deploy to more Regions |

  A **Region** is a geographic area in which AWS has data centers. Running in one near a group of customers lowers
  their **latency**, the delay before a response arrives.

  ### Four ways to save, easily confused

  Ask what exactly changed.

  - If it is **when and how the company pays**, the advantage is variable expense.
  - If it is the **price of each unit**, the advantage is economies of scale. AWS combines the usage of a very large
    number of customers, so its costs per unit are lower, and so are its prices. Even a tiny customer benefits.
  - If it is **how many units the company holds**, the advantage is no longer guessing capacity.
  - If it is **the work that staff do**, the advantage is no longer running data centers.
sources:
  - title: "Overview of Amazon Web Services: Six advantages of cloud computing"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/six-advantages-of-cloud-computing.html
    checked: 2026-12-31
  - title: "Overview of Amazon Web Services: What is cloud computing?"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/what-is-cloud-computing.html
    checked: 2026-12-31
questions:
  - id: small-firm-price-per-gigabyte
    title: Explaining a lower price for each gigabyte
    type: single
    difficulty: medium
    stem: >-
      An accounting firm with 12 employees stores a steady, predictable amount of data. It finds that AWS charges less
      for each gigabyte than the firm could achieve with equivalent storage of its own, even if that storage were
      fully used. Which advantage of cloud computing explains the difference?
    clues:
      - charges less for each gigabyte
      - even if that storage were fully used
    options:
      - id: variable
        text: Variable expense in place of fixed expense
        why: Paying by usage changes when the money is spent. It does not explain why a gigabyte is cheaper.
      - id: scale
        text: Massive economies of scale
        correct: true
        why: >-
          AWS pools the usage of a vast number of customers, which lowers its cost per unit and the price that even a
          small firm pays.
      - id: capacity
        text: No more guessing at capacity
        why: The comparison assumes fully used storage, so there is no idle capacity to be saved.
      - id: agility
        text: Greater speed and agility
        why: Getting storage in minutes shortens projects without affecting the rate charged for it.
    quick_answer: Economies of scale let AWS charge less per unit than a customer could achieve alone.
    explanation: >-
      An economy of scale is the fall in cost per unit that comes with operating at great volume. AWS serves the
      combined demand of a huge number of customers, and that shows up as lower pay-as-you-go prices. The scale in
      question belongs to AWS, so a 12-person firm benefits without growing at all. This firm's usage is steady and
      its own equipment would be full, which removes waste as an explanation. When the same quantity of a resource
      simply costs less, the advantage is economies of scale.
    trap: Believing that a customer must be large itself to gain from economies of scale.
    sources:
      - title: "Overview of Amazon Web Services: Six advantages of cloud computing"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/six-advantages-of-cloud-computing.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: design-tool-opens-in-japan
    title: Serving new customers on another continent
    type: single
    difficulty: easy
    stem: >-
      A Canadian company's design application responds slowly for new customers in Japan. In one afternoon, the
      company deploys a second copy in the Asia Pacific (Tokyo) Region, and the delays disappear. Which advantage of
      cloud computing does this demonstrate MOST directly?
    clues:
      - one afternoon
      - deploys a second copy in the Asia Pacific (Tokyo) Region
    options:
      - id: scale
        text: Benefit from massive economies of scale
        why: Lower unit prices would reduce the bill and leave the customers in Japan just as far away.
      - id: capacity
        text: Stop guessing capacity
        why: Distance caused the delays, so a better match between servers and demand would not have cured them.
      - id: global
        text: Go global in minutes
        correct: true
        why: >-
          AWS already has Regions around the world, so the company could put its application near distant customers
          the same day.
      - id: variable
        text: Trade fixed expense for variable expense
        why: The gain described is a faster experience abroad, with no mention of how anything is paid for.
    quick_answer: Existing AWS Regions let a company deploy near customers anywhere, almost at once.
    explanation: >-
      To serve another continent from its own facilities, a company would need to find a site, sign contracts and ship
      equipment. AWS has already built Regions in many countries, and a customer can deploy to another one with the
      tools that it already uses. Requests then travel a shorter distance, so latency falls. AWS calls this advantage
      going global in minutes. Recognize it by two features together: the users are somewhere new, and the application
      reaches them quickly without any building work by the company.
    trap: Taking any expansion of a business to be an example of economies of scale.
    sources:
      - title: "Overview of Amazon Web Services: Six advantages of cloud computing"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/six-advantages-of-cloud-computing.html
        checked: 2026-12-31
      - title: "AWS Regions and Availability Zones: AWS Regions"
        url: https://docs.aws.amazon.com/global-infrastructure/latest/regions/aws-regions.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: game-launch-forecasts
    title: Launching a game to an unknown audience
    type: single
    difficulty: medium
    stem: >-
      A studio rented servers on fixed terms for its last two games. Half of the servers sat idle for the first game,
      and the second game crashed because there were too few. The studio wants to avoid both outcomes for its next
      launch. Which advantage of cloud computing addresses both problems?
    clues:
      - Half of the servers sat idle
      - the second game crashed because there were too few
    options:
      - id: capacity
        text: Stop guessing capacity
        correct: true
        why: >-
          Resources can be scaled up or down within minutes as real demand appears, so the launch no longer depends on
          a forecast.
      - id: variable
        text: Trade fixed expense for variable expense
        why: >-
          A way of paying addresses the money wasted on the first game, and not the shortage that crashed the second.
      - id: global
        text: Go global in minutes
        why: More Regions bring a game closer to its players, yet each Region could still be sized wrongly.
      - id: scale
        text: Benefit from massive economies of scale
        why: Cheaper servers would soften the cost of a bad forecast while leaving the forecast just as necessary.
    quick_answer: Scaling to actual demand removes both idle servers and shortages.
    explanation: >-
      A capacity decision made before launch can be wrong in two ways. Too much leaves expensive resources idle, and
      too little turns customers away. The studio has suffered one of each. On AWS it can start with a modest amount
      and adjust in either direction at a few minutes' notice, which AWS describes as no longer guessing capacity.
      Variable expense is closely related, but it describes the bill. When a scenario includes running out of
      resources as well as wasting them, the advantage is about capacity.
    trap: Choosing the advantage about expense because idle servers waste money, and overlooking the crash.
    sources:
      - title: "Overview of Amazon Web Services: Six advantages of cloud computing"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/six-advantages-of-cloud-computing.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: nonprofit-without-a-hardware-budget
    title: Starting a project without money for hardware
    type: single
    difficulty: medium
    stem: >-
      A nonprofit knows exactly how many servers its new project needs, and it is satisfied with the prices that
      hardware vendors quote. However, it cannot raise the purchase price in advance. On AWS, it pays each month for
      the hours that it used. Which advantage of cloud computing makes the project possible?
    clues:
      - cannot raise the purchase price in advance
      - pays each month for the hours that it used
    options:
      - id: capacity
        text: Stop guessing capacity
        why: The number of servers is already known, which leaves no forecast to get wrong.
      - id: scale
        text: Benefit from economies of scale
        why: Price is not the obstacle, since the nonprofit is content with the quotes that it has.
      - id: global
        text: Go global in minutes
        why: The project has no stated need to reach users in other parts of the world.
      - id: variable
        text: Trade fixed expense for variable expense
        correct: true
        why: >-
          A large investment before the project starts is replaced by charges that arise only as resources are
          consumed.
    quick_answer: Pay-as-you-go pricing turns an upfront purchase into a variable expense.
    explanation: >-
      Buying servers is a fixed expense. The money is committed before any work is done, and the amount stays the same
      however much the servers are used. With pay-as-you-go pricing, AWS owns the hardware and bills for consumption
      afterward. That helps an organization that can meet monthly bills but cannot fund a large purchase. The
      nonprofit has no trouble with the quantity or the unit price, so the other financial advantages do not explain
      its choice. When the timing and form of payment change, the advantage is variable expense.
    trap: Attributing every financial benefit of the cloud to economies of scale.
    sources:
      - title: "Overview of Amazon Web Services: Six advantages of cloud computing"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/six-advantages-of-cloud-computing.html
        checked: 2026-12-31
      - title: "Overview of Amazon Web Services: What is cloud computing?"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/what-is-cloud-computing.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: publisher-reports-two-gains
    title: Reporting on a publisher's first year on AWS
    type: multiple
    difficulty: medium
    stem: >-
      A publisher with steady traffic in one country reports two gains from its move to AWS. Technicians who used to
      install racks and replace power supplies now work on reader features. Also, a trial of a new idea starts the
      same day instead of a month later. Which advantages of cloud computing do these gains show? (Choose two.)
    clues:
      - used to install racks and replace power supplies
      - a trial of a new idea starts the same day
    options:
      - id: datacenters
        text: No more running data centers
        correct: true
        why: >-
          AWS does the racking, powering and repairing, which frees the technicians for work that matters to readers.
      - id: capacity
        text: No more guessing at capacity
        why: Traffic is steady, and neither gain involves a surplus or a shortage of servers.
      - id: scale
        text: Massive economies of scale
        why: The report makes no claim that any resource has become cheaper per unit.
      - id: agility
        text: Greater speed and agility
        correct: true
        why: Resources for an experiment arrive in minutes, so an idea no longer waits a month to be tried.
      - id: global
        text: Global deployment in minutes
        why: All of the readers are in one country, and no additional Region is involved.
    quick_answer: The publisher has stopped running data centers and has gained speed and agility.
    explanation: >-
      Installing, powering and repairing servers is necessary work that does nothing to set one publisher apart from
      another. AWS takes it over, so the company can spend its people and money on its customers. That is the
      advantage of no longer running and maintaining data centers. The second gain concerns waiting time. When
      resources take minutes to obtain, experiments become quick and cheap, which AWS calls speed and agility. Match
      each gain to the thing that changed: here, first the work that staff do, and then how soon an idea can be
      tested.
    trap: Counting the staff time saved on hardware as an economy of scale.
    sources:
      - title: "Overview of Amazon Web Services: Six advantages of cloud computing"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/six-advantages-of-cloud-computing.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
