id: reasons-to-choose-a-region
title: Why a company picks or adds an AWS Region
summary: >-
  Regions differ in where they are, which laws apply, what they offer and what they charge. A workload's requirements
  decide which of those differences matters.
objectives:
  CLF-C02: ["1.1.1", "3.2.4"]
lesson: |
  An **AWS Region** is a separate geographic area that contains several **Availability Zones**, each made up of one or
  more data centers. The customer chooses the Region in which a workload runs. Five reasons drive that choice, or the
  decision to add a second Region.

  | Reason | The need | What to choose |
  | --- | --- | --- |
  | **Data sovereignty** | Data must stay under one country's laws | A Region in that country |
  | **Service availability** | The workload needs a certain service or feature | A Region that offers it |
  | **Latency** | Users need quick responses | A Region close to them |
  | **Disaster recovery** | The business must outlast the loss of a Region | A second Region |
  | **Price** | Spending must be as low as possible | The cheapest Region that qualifies |

  **Latency** is the delay between a request and its response, and it grows with distance. **Data residency**, a term
  often used with sovereignty, is a rule about where data is stored. **Service availability** here means whether a
  service is offered in a Region at all. It does not mean uptime.

  ### The order of the decision

  Apply the absolute requirements first. A Region that breaks a law, or lacks a service that the workload needs, is
  out whatever it costs. Among those that remain, weigh latency and price. The same resource has different prices in
  different Regions, but data transfer charges can cancel the saving from a distant one.

  ### When one Region is enough

  Several Availability Zones in one Region already protect against the failure of a data center. A second Region adds
  cost and complexity. It is justified when the workload must survive an event that affects the whole Region, serve
  distant users quickly, or keep some data in another country. Regions operate independently, so a failure in one is
  designed not to spread to another.
sources:
  - title: "AWS Regions and Availability Zones: AWS Regions"
    url: https://docs.aws.amazon.com/global-infrastructure/latest/regions/aws-regions.html
    checked: 2026-12-31
  - title: "Well-Architected Framework: Choose Regions based on cost"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/cost07-bp02.html
    checked: 2026-12-31
  - title: "Well-Architected Framework: Deploy the workload to multiple locations"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/rel10-bp01.html
    checked: 2026-12-31
questions:
  - id: auction-bidders-in-australia
    title: Placing a live auction site
    type: single
    difficulty: easy
    stem: >-
      A company in Ireland is launching a live auction site. Nearly all bidders are in Australia, and bids must
      register with as little delay as possible. The site uses only services that every Region offers, and no law
      restricts where its data is kept. Which Region should the company choose?
    clues:
      - Nearly all bidders are in Australia
      - bids must register with as little delay as possible
    options:
      - id: price
        text: The Region with the lowest prices
        why: A low rate does nothing to shorten the trip that each bid makes across the network.
      - id: users
        text: The Region nearest to the users
        correct: true
        why: Network delay grows with distance, so a Region in Australia registers the bids soonest.
      - id: home
        text: The Region in the company's home country
        why: No residency rule ties the data to Ireland, and every bid would have to cross the world.
      - id: services
        text: The Region with the most services
        why: Everything that the site needs is offered everywhere, so a longer catalog adds nothing.
    quick_answer: A Region close to most users gives them the lowest latency.
    explanation: >-
      Latency is the time that a request and its response spend traveling, and distance is a large part of it. Placing
      a workload in a Region near most of its users is the basic way to reduce it. The location of the company's
      offices does not matter, because staff can manage resources in any Region from anywhere. This scenario rules out
      the two absolute constraints, law and service availability, and then states that delay is the priority. With
      those settled, follow the users.
    trap: Choosing a Region near the company's headquarters instead of near its customers.
    sources:
      - title: "AWS Regions and Availability Zones: AWS Regions"
        url: https://docs.aws.amazon.com/global-infrastructure/latest/regions/aws-regions.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Choose Regions based on cost"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/cost07-bp02.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: payments-copy-in-a-second-region
    title: Keeping an idle copy of a payment system
    type: single
    difficulty: medium
    stem: >-
      A payment company runs in three Availability Zones in US East (N. Virginia). It replicates its data to US West
      (Oregon) and keeps a small copy of the same application there. The copy serves no customers, and twice a year
      the company rehearses switching all traffic to it. What is the MOST likely reason for the second Region?
    clues:
      - serves no customers
      - rehearses switching all traffic to it
    options:
      - id: latency
        text: Network latency
        why: A copy that receives no customer requests cannot make any customer's responses faster.
      - id: sovereignty
        text: Data sovereignty
        why: Both Regions are in the United States, so the data remains under the same national laws.
      - id: services
        text: Service availability
        why: The same application already runs in the first Region, which must therefore offer all that it needs.
      - id: recovery
        text: Disaster recovery
        correct: true
        why: >-
          A standby with replicated data and a practiced switchover lets the business continue if the whole first
          Region is disrupted.
    quick_answer: A standby in a second Region provides disaster recovery from a Region-wide event.
    explanation: >-
      Three Availability Zones protect a workload from trouble in one data center or one zone. They are all in the
      same Region, however, so a rare event that affects the entire Region could stop them together. Regions operate
      independently of each other. A company that cannot accept that risk keeps its data and a small copy of its
      application in another Region, and expands the copy in an emergency. A second Region that carries live traffic
      may be there for latency. One that waits unused is there for disaster recovery and business continuity.
    trap: Assuming that a second Region on the other coast must be there to speed up responses.
    sources:
      - title: "Well-Architected Framework: Deploy the workload to multiple locations"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/rel10-bp01.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: patient-records-and-traveling-staff
    title: Hosting records that a law restricts
    type: single
    difficulty: medium
    stem: >-
      A Swiss aid organization is moving its staff medical records to AWS. Most people who read the records work in
      Southeast Asia and would like faster access. The budget is tight. National rules state that the records must be
      stored and processed only in Switzerland. Which Region should the organization choose?
    clues:
      - must be stored and processed only in Switzerland
    options:
      - id: home
        text: The Region in the organization's own country
        correct: true
        why: A legal limit on location is absolute, and Europe (Zurich) keeps the records in Switzerland.
      - id: users
        text: The Region nearest to most of the users
        why: Hosting in Southeast Asia would speed up access by putting the records where the rules forbid them to be.
      - id: price
        text: The Region with the lowest prices
        why: Cost can decide only among Regions that satisfy the law, and those outside Switzerland do not.
      - id: far
        text: The Region farthest from the headquarters
        why: Separation is useful for a recovery site. Here it would take the records out of the country.
    quick_answer: Data sovereignty comes first, so the records belong in the Region in Switzerland.
    explanation: >-
      Data sovereignty and data residency rules require certain data to remain within a particular country or area.
      AWS publishes the country in which each Region lies so that customers can comply, and Europe (Zurich) is in
      Switzerland. This organization has three competing wishes, but only one of them is an obligation. Slower access
      and a higher bill are drawbacks that it can accept, whereas storing the records abroad is prohibited. First
      remove every Region that fails a legal requirement, and then compare the remainder on latency and price.
    trap: Weighing a legal requirement against latency and cost as if all three were preferences.
    sources:
      - title: "AWS Regions and Availability Zones: AWS Regions"
        url: https://docs.aws.amazon.com/global-infrastructure/latest/regions/aws-regions.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Choose Regions based on cost"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/cost07-bp02.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: month-long-simulation
    title: Placing a simulation that has no users
    type: single
    difficulty: medium
    stem: >-
      A research company will run a month-long simulation on Amazon EC2. The job has no interactive users, transfers
      very little data and can be rerun if it is interrupted. Its input is public, with no rules on location. Every
      candidate Region offers the required instance type. Which factor should decide the Region?
    clues:
      - no interactive users
      - transfers very little data
    options:
      - id: latency
        text: Network latency
        why: Nobody waits on a response from this job, so its distance from people is irrelevant.
      - id: recovery
        text: Disaster recovery
        why: An interrupted run can simply be repeated, which removes the need for a recovery site.
      - id: price
        text: Resource pricing
        correct: true
        why: >-
          The same instance has different prices in different Regions, and nothing else restricts where this job runs.
      - id: sovereignty
        text: Data sovereignty
        why: Public input with no location rules can lawfully be processed in any of the candidates.
    quick_answer: When nothing else constrains a workload, run it in the Region with the lowest prices.
    explanation: >-
      AWS prices vary by Region, because the cost of operating infrastructure varies from place to place. Price is
      normally the last factor to apply, after legal rules, service availability and latency. This job has none of
      those constraints. It also moves little data, which matters because transfer charges can wipe out the saving
      from a cheaper, more distant Region. The company can compare the candidates in AWS Pricing Calculator and choose
      the least expensive. A month of compute time makes even a small difference in the hourly rate worthwhile.
    trap: Believing that an AWS service costs the same in every Region.
    sources:
      - title: "Well-Architected Framework: Choose Regions based on cost"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/cost07-bp02.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: retailer-adds-two-regions
    title: Explaining two additional Regions
    type: multiple
    difficulty: hard
    stem: >-
      A retailer runs in one Region. It puts a new analysis tool in a second Region because a feature that the tool
      needs has not launched in the first. It puts a separate store in a third Region because overseas shoppers
      complain of slow pages. No Region can take over another's work. Which factors drove these decisions? (Choose
      two.)
    clues:
      - a feature that the tool needs has not launched in the first
      - overseas shoppers complain of slow pages
    options:
      - id: recovery
        text: Disaster recovery
        why: Since no Region can take over from another, the additions give no protection against losing one.
      - id: services
        text: Service availability
        correct: true
        why: Not every service or feature is offered in every Region, so the tool had to go where its feature exists.
      - id: sovereignty
        text: Data sovereignty
        why: The overseas store answers complaints about speed, and no law on data location is mentioned.
      - id: latency
        text: Network latency
        correct: true
        why: Serving the overseas shoppers from a nearby Region shortens the distance that each page travels.
      - id: price
        text: Resource pricing
        why: Neither decision came from comparing what the same resources cost in different places.
    quick_answer: The second Region was added for service availability, and the third for latency.
    explanation: >-
      AWS does not offer every service and feature in every Region. A workload that depends on one must run where it
      is offered, and this factor is called service availability. The term has nothing to do with uptime in this
      setting. Slow pages for distant shoppers are a latency problem, which a closer Region relieves. Notice what the
      retailer has not gained. Using three Regions provides disaster recovery only if data and applications are copied
      so that one Region can stand in for another. Each additional Region serves the purpose for which it was set up.
    trap: Assuming that any use of several Regions provides disaster recovery.
    sources:
      - title: "AWS Regions and Availability Zones: AWS Regions"
        url: https://docs.aws.amazon.com/global-infrastructure/latest/regions/aws-regions.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Choose Regions based on cost"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/cost07-bp02.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Deploy the workload to multiple locations"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/rel10-bp01.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
