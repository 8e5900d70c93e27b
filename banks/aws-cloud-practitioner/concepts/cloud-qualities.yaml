id: cloud-qualities
title: Elasticity, scalability, availability, agility and durability
summary: >-
  Five terms describe what a cloud system does well. Each answers a different question about demand, failure, speed of
  change or the safety of data.
objectives:
  CLF-C02: ["1.1.2"]
lesson: |
  A **workload** is an application together with the resources that run it. Five qualities describe how well a
  workload, or the team behind it, copes with change and failure.

  | Quality | What it means | Typical sign |
  | --- | --- | --- |
  | **Scalability** | The system can grow to handle more demand | More users, same response time |
  | **Elasticity** | Resources are acquired when needed and released afterward | Capacity rises and falls |
  | **High availability** | The system keeps serving users when a part fails | A percentage of uptime |
  | **Durability** | Stored data is not lost | Redundant copies of each file |
  | **Agility** | Teams get resources quickly and experiment cheaply | Minutes instead of weeks |

  ### Growing and shrinking

  A system scales **vertically** when one server gets more CPU or memory, and **horizontally** when more servers share
  the work. Either kind of growth shows scalability. Elasticity adds the return trip: capacity is given back when
  demand falls, usually automatically. Amazon EC2 Auto Scaling does this for EC2 instances, which are virtual servers.
  An elastic system avoids paying for idle capacity, while a system that is only scalable may stay large.

  ### Reachable or safe

  Availability is the share of time for which a workload is usable. The usual way to raise it is to run in several
  **Availability Zones**, which are isolated locations in one AWS Region, each with one or more data centers.
  Durability concerns whether the data still exists. A file can be unreachable for an hour and yet be perfectly
  intact. Amazon S3 Standard is designed for 99.99% availability and, separately, 99.999999999% durability.

  ### Speed for people

  Agility is the only one of the five that describes an organization. It is about how soon an idea can be tried, and
  says nothing of how a running application handles its traffic.
sources:
  - title: "Well-Architected Framework: Definitions"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/definitions.html
    checked: 2026-12-31
  - title: "Well-Architected Framework: Concepts"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/concepts.html
    checked: 2026-12-31
  - title: "Overview of Amazon Web Services: Six advantages of cloud computing"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/six-advantages-of-cloud-computing.html
    checked: 2026-12-31
  - title: "Amazon EC2 Auto Scaling: Benefits for application architecture"
    url: https://docs.aws.amazon.com/autoscaling/ec2/userguide/auto-scaling-benefits.html
    checked: 2026-12-31
  - title: "Amazon S3: Data protection in Amazon S3"
    url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/DataDurability.html
    checked: 2026-12-31
questions:
  - id: lunch-orders-and-quiet-afternoons
    title: Matching capacity to a lunchtime peak
    type: single
    difficulty: easy
    stem: >-
      A food delivery company runs its ordering site on Amazon EC2. The site grows from 4 instances to 30 for the
      lunch rush. The finance team is most pleased that the extra instances are removed automatically when orders slow
      down, so that they stop costing money. Which cloud quality does the finance team value?
    clues:
      - the extra instances are removed automatically when orders slow down
    options:
      - id: availability
        text: High availability
        why: Nothing fails in this scenario, and uptime is not what lowers the afternoon's charges.
      - id: elasticity
        text: Elasticity
        correct: true
        why: >-
          Resources are acquired for the rush and released once they are no longer needed, which is what ends the
          charges.
      - id: agility
        text: Agility
        why: No team is trying out an idea here. A running application is reacting to its own traffic.
      - id: durability
        text: Durability
        why: The survival of stored data has no bearing on how many instances are running.
    quick_answer: Elasticity is acquiring resources when demand rises and releasing them when it falls.
    explanation: >-
      An elastic workload follows demand in both directions. Amazon EC2 Auto Scaling launches instances as traffic
      climbs and terminates them as it drops, and the customer pays only for the instances while they run. A company
      with its own servers would have to own 30 of them all day to survive one busy hour. The deciding detail is the
      removal of capacity, because that is where the saving comes from. When a scenario describes resources being
      handed back after a peak, the quality is elasticity.
    trap: Calling every fast or automatic change in the cloud agility.
    sources:
      - title: "Well-Architected Framework: Definitions"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/definitions.html
        checked: 2026-12-31
      - title: "Amazon EC2 Auto Scaling: Benefits for application architecture"
        url: https://docs.aws.amazon.com/autoscaling/ec2/userguide/auto-scaling-benefits.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: clinic-portal-during-power-failure
    title: Describing a portal that rides out a power failure
    type: single
    difficulty: easy
    stem: >-
      A clinic runs its appointment portal on two Amazon EC2 instances in different Availability Zones. Traffic is
      light and constant. One night, a power failure takes one of the zones offline, and patients continue to book
      appointments through the other instance. Which cloud quality does this event demonstrate?
    clues:
      - patients continue to book appointments
    options:
      - id: durability
        text: Durability
        why: >-
          The event shows that the portal stayed usable. It says nothing about whether stored records were preserved.
      - id: elasticity
        text: Elasticity
        why: Demand never changed, and no capacity was acquired or released in response to it.
      - id: scalability
        text: Scalability
        why: Traffic is constant, so the portal was never asked to grow and carry more users.
      - id: availability
        text: High availability
        correct: true
        why: >-
          The portal went on doing its job while one of its parts was down, because a second copy ran in an
          independent zone.
    quick_answer: A workload that keeps serving users through a partial failure is highly available.
    explanation: >-
      Availability is the percentage of time for which a workload can be used. A highly available design expects parts
      to fail and keeps working when they do. Each Availability Zone has its own power, cooling and networking, so a
      fault in one zone is contained there. The clinic's second instance exists for exactly this event, and not
      because one instance is too small. Several instances can serve either of two goals. Ask whether they are there
      to carry more load, which is scalability, or to survive a failure.
    trap: Assuming that running more than one instance is always about scaling.
    sources:
      - title: "Well-Architected Framework: Definitions"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/definitions.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Concepts"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/concepts.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Deploy the workload to multiple locations"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/rel10-bp01.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: six-prototypes-in-a-quarter
    title: Trying more product ideas after a move to AWS
    type: single
    difficulty: easy
    stem: >-
      An insurer's developers used to wait eight weeks for test servers, so they tried one product idea each quarter.
      On AWS, they create a test environment in minutes, and they now try six ideas each quarter. Which cloud quality
      does this change demonstrate?
    clues:
      - wait eight weeks for test servers
      - create a test environment in minutes
    options:
      - id: agility
        text: Agility
        correct: true
        why: >-
          Resources arrive in minutes, which cuts the time and cost of an experiment and lets the team run more of
          them.
      - id: scalability
        text: Scalability
        why: What grew is the number of experiments. No application had to take on a heavier load.
      - id: availability
        text: High availability
        why: This term measures the uptime of a running workload, and not how soon new servers can be had.
      - id: durability
        text: Durability
        why: Keeping data from being lost would do nothing to shorten an eight-week wait for hardware.
    quick_answer: Agility is the ability to get resources quickly and so to experiment more often.
    explanation: >-
      In a traditional data center, a new idea waits while hardware is approved, ordered and installed. In the cloud,
      developers request resources and receive them within minutes. A failed experiment also costs little, because its
      resources can simply be deleted. AWS calls the result agility. It is a property of the organization: how quickly
      people can act on an idea. Scalability, availability and durability are properties of a system that is already
      running. Look for shorter waits, faster releases or more experiments when deciding whether a scenario is about
      agility.
    trap: Reading "servers are available in minutes" as a statement about high availability.
    sources:
      - title: "Overview of Amazon Web Services: Six advantages of cloud computing"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/six-advantages-of-cloud-computing.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: school-platform-adds-districts
    title: Supporting years of steady growth
    type: single
    difficulty: medium
    stem: >-
      An education company's enrollment rises steadily and never falls. Once a year, engineers add Amazon EC2
      instances to its learning platform, and no capacity is ever released. The platform now serves ten times as many
      students with the same response time. Which cloud quality does the platform demonstrate?
    clues:
      - never falls
      - no capacity is ever released
      - serves ten times as many students with the same response time
    options:
      - id: elasticity
        text: Elasticity
        why: An elastic system also gives resources back when they are not needed, and this one only ever grows.
      - id: availability
        text: High availability
        why: Steady response times under growth reveal nothing about how the platform behaves when a part fails.
      - id: scalability
        text: Scalability
        correct: true
        why: >-
          The platform absorbs a tenfold increase in demand by gaining capacity, even though people add that capacity
          once a year.
      - id: agility
        text: Agility
        why: A yearly capacity increase does not show teams building or testing new ideas any sooner.
    quick_answer: Scalability is the ability to grow with demand, whether or not capacity ever shrinks.
    explanation: >-
      A scalable system can take on more work when it is given more resources. Adding instances, as this company does,
      is horizontal scaling. Moving to a bigger instance would be vertical scaling. Neither has to be automatic or
      temporary. Elasticity is a stronger claim, since it means that resources are acquired as they are needed and
      released when they are not. This platform's capacity moves in one direction, on a yearly schedule. Long-term
      growth points to scalability, and demand that rises and falls points to elasticity.
    trap: Treating scalability and elasticity as two words for the same thing.
    sources:
      - title: "Well-Architected Framework: Definitions"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/definitions.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: film-archive-requirements
    title: Naming the requirements of a film archive
    type: multiple
    difficulty: hard
    stem: >-
      A film archive lists its needs for a new system. Scanned films must never be lost, although the system may be
      unreachable for a day without harm. Processing servers must be added for each delivery of films and released
      afterward. The software is finished and will rarely change. Which cloud qualities does the archive require?
      (Choose two.)
    clues:
      - must never be lost
      - the system may be unreachable for a day
      - added for each delivery of films and released afterward
    options:
      - id: availability
        text: High availability
        why: The archive accepts a whole day without access, so continuous uptime is not among its needs.
      - id: durability
        text: Durability
        correct: true
        why: >-
          Keeping stored data free from loss over time is durability, whether or not the data can be reached at a
          given moment.
      - id: agility
        text: Agility
        why: With finished software that rarely changes, there is no call for quick experiments or releases.
      - id: reach
        text: Global reach
        why: No users in distant places are mentioned, so nothing calls for deploying around the world.
      - id: elasticity
        text: Elasticity
        correct: true
        why: >-
          Capacity has to appear for each delivery and disappear when the work is done, which is acquiring and
          releasing on demand.
    quick_answer: The films need durability, and the processing servers need elasticity.
    explanation: >-
      Durability and availability are measured separately. Durability asks whether the data still exists, and
      availability asks whether it can be used right now. Amazon S3 Standard, for example, has one design target for
      each. An archive that tolerates an outage but no loss is asking for the first alone. Its second need is for
      servers that come and go with the work, which is elasticity. Take each requirement in turn and ask what it
      protects against: lost data, downtime, idle capacity or slow delivery of ideas.
    trap: Assuming that data that must never be lost must also be highly available.
    sources:
      - title: "Well-Architected Framework: Definitions"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/definitions.html
        checked: 2026-12-31
      - title: "Amazon S3: Data protection in Amazon S3"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/DataDurability.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
