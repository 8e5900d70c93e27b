id: regions-zones-and-edge-locations
title: Using Regions, Availability Zones and edge locations
summary: >-
  The AWS global infrastructure has several layers. The failure that must be survived, and the distance that data must
  travel, decide which to use.
objectives:
  CLF-C02: ["3.2.1", "3.2.2", "3.2.3"]
lesson: |
  An **AWS Region** is a geographic area in which AWS groups data centers. Regions are isolated from one another, so
  that a failure in one does not spread. Your resources and data stay in their Region unless you copy them elsewhere.

  Each public Region contains at least three **Availability Zones**. A zone is one or more data centers with its own
  power, cooling and networking. Zones are far enough apart, up to about 100 km, that a fire or flood should not strike
  two. They are also close enough to exchange data in a few milliseconds, which allows **synchronous replication**:
  saving each change in two places before confirming it.

  **Edge locations**, also called points of presence, are a separate and far more numerous set of sites near users.
  Amazon CloudFront **caches**, or keeps copies of, content there. Amazon Route 53 and AWS Global Accelerator use them
  too. They are not Availability Zones, and do not host your EC2 instances.

  | Footprint | What it gives you | What it does not |
  | --- | --- | --- |
  | One zone | The lowest latency between instances | Survival of a zone failure |
  | Several zones | High availability in a Region | Survival of a Regional outage |
  | Several Regions | Recovery from a Regional outage | Automatic copying of your data |
  | Edge locations | Fast delivery to distant users | A second copy of your servers |

  **High availability** means that an application keeps working when a part fails. Running in several zones is the usual
  way to achieve it, but you have to put resources in each. An EC2 instance lives in only one.

  Choose the smallest footprint that covers the failure that you must survive. Remember also that zones isolate failures
  of infrastructure. A bad release or a deletion that you send to every zone affects them all.
sources:
  - title: "AWS Fault Isolation Boundaries: Regions"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-fault-isolation-boundaries/regions.html
    checked: 2026-12-31
  - title: "AWS Fault Isolation Boundaries: Availability Zones"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-fault-isolation-boundaries/availability-zones.html
    checked: 2026-12-31
  - title: "AWS Fault Isolation Boundaries: Points of presence"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-fault-isolation-boundaries/points-of-presence.html
    checked: 2026-12-31
  - title: "Amazon EC2: Regions and Zones"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/using-regions-availability-zones.html
    checked: 2026-12-31
  - title: "What is Amazon CloudFront?"
    url: https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/Introduction.html
    checked: 2026-12-31
  - title: "Amazon EC2: Placement strategies"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/placement-strategies.html
    checked: 2026-12-31
questions:
  - id: booking-site-survives-power-loss
    title: Keeping an application running through a facility failure
    type: single
    difficulty: medium
    stem: >-
      A company's booking application runs on Amazon EC2. It must keep working if a fire or power failure takes an AWS
      facility offline. Its two database servers replicate synchronously and must be no more than a few milliseconds
      apart. Where should the company run the application?
    clues:
      - takes an AWS facility offline
      - no more than a few milliseconds apart
    options:
      - id: regions
        text: In two AWS Regions
        why: >-
          Regions are separate geographic areas, generally too distant from each other for replication within a few
          milliseconds.
      - id: zones
        text: In two Availability Zones
        correct: true
        why: >-
          Zones in a Region have independent facilities and power, yet are linked closely enough for synchronous
          replication.
      - id: one
        text: In one Availability Zone
        why: A zone can be a single data center, so one fire or power failure could stop both servers.
      - id: edge
        text: At multiple edge locations
        why: >-
          These sites cache content and route traffic, and cannot host the company's EC2 instances or database servers.
    quick_answer: Availability Zones fail independently and are close enough for synchronous replication.
    explanation: >-
      Availability Zones are designed to satisfy both of these requirements at once. Each has its own data centers,
      generators and cooling, and they are far enough apart that a local disaster should affect only one. They are also
      joined by dedicated fiber with single-digit millisecond latency, so a database can confirm each write in two zones
      without a long wait. A second Region would give more isolation than the company asked for, and would give up the
      short distance. For high availability, start with multiple zones in one Region.
    trap: Assuming that more distance is always better for availability.
    sources:
      - title: "AWS Fault Isolation Boundaries: Availability Zones"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-fault-isolation-boundaries/availability-zones.html
        checked: 2026-12-31
      - title: "AWS Fault Isolation Boundaries: Regions"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-fault-isolation-boundaries/regions.html
        checked: 2026-12-31
      - title: "AWS Fault Isolation Boundaries: Points of presence"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-fault-isolation-boundaries/points-of-presence.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: payments-outlast-wide-outage
    title: Preparing for a disaster that covers a wide area
    type: single
    difficulty: easy
    stem: >-
      A payment company runs its application on Amazon EC2. A regulator requires the company to be able to keep
      operating after a disaster that disables every data center within 300 km of the primary site. Where should the
      company deploy the application?
    clues:
      - every data center within 300 km
    options:
      - id: zones
        text: In three Availability Zones
        why: >-
          The zones of a Region are within about 100 km of each other, so all three would be inside the affected area.
      - id: edge
        text: At multiple edge locations
        why: >-
          Cached content might remain available, but the EC2 instances that process payments cannot run at edge
          locations.
      - id: one
        text: In one Availability Zone
        why: Everything would be at the primary site, with nothing left running anywhere else after the disaster.
      - id: regions
        text: In two AWS Regions
        correct: true
        why: >-
          Regions are isolated from each other, and the company can choose a second one that lies well beyond the
          required distance.
    quick_answer: Only a second Region lies outside a disaster that covers the whole of the first.
    explanation: >-
      A Region is a cluster of Availability Zones in one geographic area. The zones are separated enough to escape one
      another's fires, floods and power cuts, but they are no more than about 100 km apart. A disaster on the scale that
      the regulator describes would take in all of them. The company needs a second, distant Region, which operates
      independently of the first. AWS does not copy resources between Regions by default, so the company must deploy the
      application there and arrange to replicate its data.
    trap: Believing that enough Availability Zones can protect against a disaster of any size.
    sources:
      - title: "AWS Fault Isolation Boundaries: Availability Zones"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-fault-isolation-boundaries/availability-zones.html
        checked: 2026-12-31
      - title: "AWS Fault Isolation Boundaries: Regions"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-fault-isolation-boundaries/regions.html
        checked: 2026-12-31
      - title: "Amazon EC2: Regions and Zones"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/using-regions-availability-zones.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: product-photos-load-slowly-abroad
    title: Speeding up downloads for a worldwide audience
    type: single
    difficulty: easy
    stem: >-
      A company serves product photos from one location in Europe. Customers in dozens of countries report that the
      photos load slowly. The company wants copies to be kept close to those customers without deploying its application
      again. Which part of the AWS global infrastructure should it use?
    clues:
      - dozens of countries
      - without deploying its application again
    options:
      - id: edge
        text: Edge locations
        correct: true
        why: >-
          Amazon CloudFront caches the photos at hundreds of sites worldwide and serves each customer from one nearby.
      - id: zones
        text: Additional Availability Zones
        why: The other zones of the same Region are also in Europe, no nearer to the distant customers.
      - id: regions
        text: Additional AWS Regions
        why: Each one would need its own deployment, and Regions are found in far fewer cities than caching sites are.
      - id: one
        text: A different Availability Zone
        why: Moving to another single zone leaves the photos in one place, still far from most of the audience.
    quick_answer: Edge locations cache content near users.
    explanation: >-
      The delay comes from distance: every photo travels from Europe to wherever the customer is. Edge locations are
      sites that AWS operates in many cities, apart from its Regions. Amazon CloudFront, the AWS content delivery
      network, sends each request to the edge location with the lowest latency. If the photo is not there yet,
      CloudFront fetches it from the original source and keeps a copy for later visitors. The application stays where it
      is. Availability Zones improve resilience within a Region, and do nothing for users on other continents.
    trap: Expecting more Availability Zones to bring content closer to users.
    sources:
      - title: "What is Amazon CloudFront?"
        url: https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/Introduction.html
        checked: 2026-12-31
      - title: "AWS Fault Isolation Boundaries: Points of presence"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-fault-isolation-boundaries/points-of-presence.html
        checked: 2026-12-31
      - title: "AWS Fault Isolation Boundaries: Availability Zones"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-fault-isolation-boundaries/availability-zones.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: simulation-nodes-talk-constantly
    title: Placing instances that exchange data constantly
    type: single
    difficulty: hard
    stem: >-
      A research team runs a 2-hour simulation on 50 Amazon EC2 instances that exchange data constantly. The lowest
      possible network latency between the instances is the priority. If an outage interrupts the simulation, the team
      can simply run it again. Where should the team place the instances?
    clues:
      - lowest possible network latency between the instances
      - can simply run it again
    options:
      - id: zones
        text: In three Availability Zones
        why: >-
          Traffic between zones travels between separate facilities, adding delay in return for resilience that the team
          does not need.
      - id: edge
        text: At multiple edge locations
        why: Edge locations shorten the path to end users, and are not places where EC2 instances can be launched.
      - id: one
        text: In one Availability Zone
        correct: true
        why: Instances in the same zone are closest on the network, and the team accepts the risk of losing that zone.
      - id: regions
        text: In two AWS Regions
        why: >-
          Every exchange between the two halves would cross a long distance, giving the highest latency of these
          choices.
    quick_answer: One Availability Zone gives the lowest latency between instances, at the cost of resilience.
    explanation: >-
      Spreading across Availability Zones is the usual advice, because most applications must survive the failure of
      one. It is a trade-off, however. Zones are physically separate, so messages between them take longer than messages
      within one. This simulation spends its time passing data among its instances, and an outage costs only a rerun.
      Keeping everything in a single zone is the better choice. Amazon EC2 supports this pattern with cluster placement
      groups, which put instances close together on the network and cannot span zones.
    trap: Hearing "low latency" and thinking of edge locations, which reduce latency to users and not between servers.
    sources:
      - title: "Amazon EC2: Placement strategies"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/placement-strategies.html
        checked: 2026-12-31
      - title: "AWS Fault Isolation Boundaries: Availability Zones"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-fault-isolation-boundaries/availability-zones.html
        checked: 2026-12-31
      - title: "AWS Fault Isolation Boundaries: Points of presence"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-fault-isolation-boundaries/points-of-presence.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: which-events-spare-the-second-copy
    title: Knowing what Availability Zones isolate
    type: multiple
    difficulty: medium
    stem: >-
      A company runs a complete copy of its application in each of two Availability Zones in one AWS Region. Changes to
      code and data are applied to both copies automatically. Which events does this design protect the application
      against? (Choose three.)
    clues:
      - two Availability Zones in one AWS Region
      - applied to both copies automatically
    options:
      - id: generator
        text: A failure of backup generators
        correct: true
        why: Generators are not shared between zones, so the second copy keeps its own supply of power.
      - id: release
        text: A defect in a new software release
        why: The release goes to both copies, and physical separation cannot stop the same code from failing in each.
      - id: regional
        text: An outage of a service across the Region
        why: Both zones are inside that Region, so escaping such an outage would take a deployment in another one.
      - id: cooling
        text: A breakdown of cooling equipment
        correct: true
        why: Each zone has its own cooling, so overheating in one does not reach the servers in the other.
      - id: fire
        text: A fire at a data center
        correct: true
        why: A data center belongs to one zone, and the other zone is in separate buildings some distance away.
      - id: deletion
        text: An accidental deletion of records
        why: The deletion is a change to data like any other, and is faithfully repeated in the second zone.
    quick_answer: Availability Zones do not share buildings, generators or cooling, so such failures stay in one zone.
    explanation: >-
      AWS designs Availability Zones so that they have no common physical point of failure. They occupy different
      buildings, have their own generators and cooling, and are meant to draw on different power substations. When one
      of those fails, the copy in the other zone carries on. The design does not help with anything that the two copies
      have in common. They share a Region, so a Regional outage reaches both. They also receive the same changes, so a
      faulty release or a mistaken deletion calls for a rollback or a backup.
    trap: Supposing that zones in one Region share utilities, or that a second zone serves as a backup.
    sources:
      - title: "AWS Fault Isolation Boundaries: Availability Zones"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-fault-isolation-boundaries/availability-zones.html
        checked: 2026-12-31
      - title: "AWS Fault Isolation Boundaries: Regions"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-fault-isolation-boundaries/regions.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
