id: on-premises-and-cloud-costs
title: Fixed, variable and on-premises costs
summary: >-
  A fair comparison of a data center with AWS sorts each cost by how it behaves, and by whether it ends, continues or
  begins with the move.
objectives:
  CLF-C02: ["1.4.1", "1.4.2"]
lesson: |
  A **fixed cost** stays the same however much a resource is used. A **variable cost** rises and falls with use.
  Separately, a **capital expense (CapEx)** buys an asset that lasts for years, while an **operating expense (OpEx)**
  is a running cost.

  | Kind of cost | Examples | After a full move to AWS |
  | --- | --- | --- |
  | Capital expense | Servers, storage arrays, network equipment | Ends |
  | Fixed operating expense | Data center lease, guards, hardware maintenance contracts | Ends |
  | Variable operating expense | On-Demand instance time | Becomes the main way to pay |
  | Work and software above the hardware | Application licenses, database administration | Continues |
  | One-time migration cost | Running both environments, writing off old equipment | Arises once |

  Not every recurring bill is variable. A flat monthly lease is owed even when the servers are off.

  ### Total cost of ownership

  **Total cost of ownership (TCO)** is everything that it costs to acquire and run a system over a period, often the
  five years between hardware replacements, or **refreshes**. On premises, it includes far more than the servers:
  floor space, power, cooling, backup power, physical security, networking, software and staff time.

  AWS owns and maintains its hardware and buildings, and its prices cover them. Comparing an instance's price with
  only the purchase price of a server therefore understates the cost of staying on premises.

  ### What does not go away

  The opposite mistake is to assume that every cost disappears. On Amazon EC2, the customer still manages the **guest
  operating system**, the one inside the instance, and everything installed on it. Applications must still be
  developed, licensed and supported.

  The move has costs of its own too. For a while both environments run. Equipment that is retired early is **written
  off**, meaning that its remaining value in the accounts is recorded as a loss.
sources:
  - title: "Overview of Amazon Web Services: Six advantages of cloud computing"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/six-advantages-of-cloud-computing.html
    checked: 2026-12-31
  - title: "Prescriptive Guidance: Creating a directional business case"
    url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/application-portfolio-assessment-guide/\
      directional-business-case.html"
    checked: 2026-12-31
  - title: "Prescriptive Guidance: Detailed business case"
    url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/application-portfolio-assessment-guide/\
      detailed-business-case.html"
    checked: 2026-12-31
  - title: "Amazon EC2: Purchasing On-Demand Instances"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-on-demand-instances.html
    checked: 2026-12-31
  - title: "Amazon EC2: Security in Amazon EC2"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-security.html
    checked: 2026-12-31
questions:
  - id: storage-arrays-every-five-years
    title: Classifying the purchase of storage arrays
    type: single
    difficulty: easy
    stem: >-
      A hospital is listing its IT costs before it considers AWS. Every five years, it buys new storage arrays for its
      data center and pays in full on delivery. The hospital owns the arrays and records them as assets. Which type of
      cost is this purchase?
    clues:
      - buys new storage arrays
      - pays in full on delivery
      - owns the arrays
    options:
      - id: variable
        text: A variable operating expense
        why: The price is the same whether the hospital fills the arrays or leaves them empty.
      - id: fixed
        text: A fixed operating expense
        why: Operating expenses are running costs, such as rent, that leave the payer owning nothing.
      - id: capital
        text: An upfront capital expense
        correct: true
        why: Money is paid in advance for equipment that the hospital owns and uses over several years.
      - id: migration
        text: A one-time migration expense
        why: The purchase recurs with each hardware refresh and has nothing to do with moving to AWS.
    quick_answer: Buying long-lived equipment in advance is a capital expense.
    explanation: >-
      A capital expense, or CapEx, is money spent to acquire an asset that will serve for years. Servers, storage
      arrays and network equipment are the main examples in a data center. The buyer must estimate its needs for the
      whole life of the equipment and pay before it gets any use from it. Repeating the purchase every five years does
      not turn it into a running cost. On AWS, the hospital would own no arrays. It would pay for storage as it
      consumed it, trading this expense for a variable one.
    trap: Treating a purchase as an operating expense because it recurs every few years.
    sources:
      - title: "Overview of Amazon Web Services: Six advantages of cloud computing"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/six-advantages-of-cloud-computing.html
        checked: 2026-12-31
      - title: "Prescriptive Guidance: Creating a directional business case"
        url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/application-portfolio-assessment-guide/\
          directional-business-case.html"
        checked: 2026-12-31
      - title: "Prescriptive Guidance: Detailed business case"
        url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/application-portfolio-assessment-guide/\
          detailed-business-case.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: colocation-cage-monthly-fee
    title: Classifying the rent for data center space
    type: single
    difficulty: medium
    stem: >-
      A company rents space for its servers in another firm's data center and is billed every month. After moving half
      of its applications to AWS, the company switches off half of the servers. The monthly bill for the space does
      not change. Which type of cost is this bill?
    clues:
      - rents space
      - The monthly bill for the space does not change
    options:
      - id: fixed
        text: A fixed operating expense
        correct: true
        why: Rent is a running cost, and this rent is owed in full however little of the space is put to use.
      - id: variable
        text: A variable operating expense
        why: A variable cost would have dropped when half of the servers were switched off.
      - id: capital
        text: An upfront capital expense
        why: The company pays as time passes and acquires no asset, since the building belongs to someone else.
      - id: migration
        text: A one-time migration expense
        why: The rent was due before the migration began and keeps coming every month.
    quick_answer: A recurring bill that does not follow usage is a fixed operating expense.
    explanation: >-
      Two separate questions classify a cost. Does it buy an asset or pay for running the business? Does it change
      with use? Rent buys no asset, so it is an operating expense. It does not fall when servers are switched off, so
      it is fixed. Many data center costs behave this way, including guards and maintenance contracts. This matters
      during a migration, because the company pays for its new AWS usage at once but saves nothing on space until it
      can reduce or end the contract.
    trap: Assuming that any cost that is billed monthly is a variable cost.
    sources:
      - title: "Overview of Amazon Web Services: Six advantages of cloud computing"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/six-advantages-of-cloud-computing.html
        checked: 2026-12-31
      - title: "Prescriptive Guidance: Detailed business case"
        url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/application-portfolio-assessment-guide/\
          detailed-business-case.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: tax-season-instance-hours
    title: Classifying charges for On-Demand Instances
    type: single
    difficulty: medium
    stem: >-
      A tax preparation company runs Amazon EC2 On-Demand Instances at a published rate that stays the same all year.
      It runs 50 instances in the filing season and 5 in the other months, and it has made no commitment to AWS. Which
      type of cost are the instance charges?
    clues:
      - runs 50 instances in the filing season and 5 in the other months
    options:
      - id: fixed
        text: A fixed operating expense
        why: Only the rate is constant. The amount owed is ten times as high in the filing season.
      - id: capital
        text: An upfront capital expense
        why: AWS owns the hardware, and the company pays nothing before it uses an instance.
      - id: migration
        text: A one-time migration expense
        why: These charges continue for as long as the instances run, long after any move is over.
      - id: variable
        text: A variable operating expense
        correct: true
        why: >-
          On-Demand Instances are billed for the time that they run, so the total follows the company's usage up and
          down.
    quick_answer: On-Demand charges follow usage, which makes them a variable operating expense.
    explanation: >-
      With On-Demand Instances, a customer pays for the time that each instance is running and makes no long-term
      commitment. The rate for that time is set, but the bill is the rate multiplied by the usage. A cost is variable
      when its total moves with consumption, as this one does. In its own data center, the company would have to buy
      enough servers for the filing season and carry their cost through the quiet months. Businesses with uneven
      demand gain the most from exchanging fixed costs for variable ones.
    trap: Confusing a fixed price per unit with a fixed cost.
    sources:
      - title: "Amazon EC2: Purchasing On-Demand Instances"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-on-demand-instances.html
        checked: 2026-12-31
      - title: "Overview of Amazon Web Services: Six advantages of cloud computing"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/six-advantages-of-cloud-computing.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: budget-after-closing-the-data-center
    title: Budgeting for the year after a data center closes
    type: multiple
    difficulty: medium
    stem: >-
      A company will move all of its servers, unchanged, to Amazon EC2 and close its data center. The finance team is
      preparing the budget for the following year. Which costs will the company still have to fund directly, in
      addition to its charges for EC2 instances? (Choose three.)
    clues:
      - close its data center
      - still have to fund directly, in addition to its charges for EC2 instances
    options:
      - id: disks
        text: Replacing failed server disks
        why: Hardware faults are handled by AWS, and the price of an instance already covers the repairs.
      - id: patching
        text: Patching guest operating systems
        correct: true
        why: The operating system inside an EC2 instance remains the customer's to update, so that labor continues.
      - id: cooling
        text: Powering and cooling server racks
        why: With the data center closed, the only racks are in AWS facilities, at AWS's expense.
      - id: licenses
        text: Licensing business applications
        correct: true
        why: >-
          An instance supplies computing capacity, and the vendors of the applications installed on it must still be
          paid.
      - id: databases
        text: Administering application databases
        correct: true
        why: Databases that move unchanged to EC2 need about as much administration as they did before.
      - id: guards
        text: Guarding data center entrances
        why: >-
          Physical protection of the infrastructure is AWS's responsibility once the company has no site of its own.
    quick_answer: >-
      Operating system patching, application licenses and database administration remain. Hardware and facility costs
      end.
    explanation: >-
      Moving to Amazon EC2 hands the physical layer to AWS: buildings, power, cooling, guards and hardware repairs.
      Those costs leave the company's budget as separate items and are covered by the price of the instances.
      Everything from the guest operating system upward stays with the customer, along with the staff time and
      licenses that it requires. Managed services such as Amazon RDS would take over more of that work, but this
      company is moving its servers unchanged. A realistic budget removes the costs of the facility and keeps the
      costs of the software.
    trap: Expecting a move to Amazon EC2 to remove the cost of maintaining software along with the hardware.
    sources:
      - title: "Prescriptive Guidance: Detailed business case"
        url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/application-portfolio-assessment-guide/\
          detailed-business-case.html"
        checked: 2026-12-31
      - title: "Amazon EC2: Security in Amazon EC2"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-security.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: five-year-stay-or-move
    title: Comparing the five-year cost of staying and moving
    type: single
    difficulty: hard
    stem: >-
      A company is comparing the total cost of ownership (TCO) of two five-year plans. In one, it keeps its data
      center. In the other, it moves everything to Amazon EC2 now, two years after buying its current servers. Which
      cost belongs only in the plan to move?
    clues:
      - two years after buying its current servers
      - only in the plan to move
    options:
      - id: refresh
        text: Replacing servers at the end of their life
        why: >-
          A hardware refresh falls within five years only if the company stays, because AWS renews its own equipment.
      - id: writeoff
        text: Writing off the book value of servers
        correct: true
        why: >-
          Servers that are retired early still have value in the accounts, and that loss arises only if the company
          moves.
      - id: cooling
        text: Supplying power and cooling to servers
        why: This is a cost of keeping the data center, and it ends when the servers are switched off.
      - id: patching
        text: Patching the operating systems of servers
        why: The company does this work on premises and on EC2 alike, so it appears in both plans.
    quick_answer: Writing off hardware that is retired early is a one-time cost of migrating.
    explanation: >-
      A TCO comparison counts every cost of each plan over the same period. Some costs belong only to staying, such as
      hardware refreshes, power and cooling. Some belong to both, such as looking after operating systems. A third
      group is caused by the move itself: migration work, running two environments side by side, and decommissioning.
      An asset's book value is the part of its price that has not yet been counted as an expense. When two-year-old
      servers are taken out of use, that remainder is written off, and an honest business case includes it.
    trap: Assuming that every cost related to physical servers belongs on the on-premises side of the comparison.
    sources:
      - title: "Prescriptive Guidance: Creating a directional business case"
        url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/application-portfolio-assessment-guide/\
          directional-business-case.html"
        checked: 2026-12-31
      - title: "Prescriptive Guidance: Detailed business case"
        url: "https://docs.aws.amazon.com/prescriptive-guidance/latest/application-portfolio-assessment-guide/\
          detailed-business-case.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
