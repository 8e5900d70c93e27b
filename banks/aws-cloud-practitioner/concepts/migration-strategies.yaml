id: migration-strategies
title: The 7 Rs of migration
summary: >-
  AWS describes seven strategies for an application during a migration. They differ in whether it moves at all, and in
  how much of it changes on the way.
objectives:
  CLF-C02: ["1.3.2"]
lesson: |
  A **migration strategy** is the plan for one application when a company moves to the cloud. AWS lists seven, known
  as the **7 Rs**. A large migration normally uses several.

  | Strategy | What happens to the application | Also called |
  | --- | --- | --- |
  | **Retire** | It is shut down or archived | Decommissioning |
  | **Retain** | It stays where it is, for now | |
  | **Rehost** | It moves unchanged, typically to Amazon EC2 | Lift and shift |
  | **Relocate** | Its servers move together to a cloud version of the same platform | |
  | **Replatform** | It moves with some optimization | Lift, tinker and shift |
  | **Repurchase** | Another product replaces it | Drop and shop |
  | **Refactor** | Its architecture is redesigned for the cloud | Re-architect |

  ### How to choose

  First ask whether the application is still needed. If not, retire it. If it is needed but cannot move yet, perhaps
  because it depends on special hardware, retain it.

  Next ask whether the company wants to keep this software. If a product can take its place, repurchase. The
  replacement is often **software as a service (SaaS)**, which a vendor runs and sells by subscription.

  Otherwise, decide how much to change. Rehosting changes nothing, so it is quick but brings no optimization.
  Replatforming keeps the design and improves what it runs on. Moving a database to Amazon RDS, where AWS manages it,
  is the usual example, and packaging an application in containers is another. Refactoring changes the design itself,
  for instance by dividing a **monolith**, one large program, into small independent services.

  Refactoring is the most complex and costly strategy. For a large migration, AWS advises moving first with a simpler
  one and modernizing afterward.
sources:
  - title: "Prescriptive Guidance: About the migration strategies"
    url: https://docs.aws.amazon.com/prescriptive-guidance/latest/large-migration-guide/migration-strategies.html
    checked: 2026-12-31
questions:
  - id: lease-ends-in-four-months
    title: Leaving a data center before its lease ends
    type: single
    difficulty: easy
    stem: >-
      A company must leave its data center in four months. It will copy 200 physical servers to Amazon EC2 instances
      with the same operating systems, databases and application code. Any improvements will wait until after the
      move. Which migration strategy is the company using?
    clues:
      - with the same operating systems, databases and application code
      - Any improvements will wait
    options:
      - id: replatform
        text: Replatform
        why: That would involve some optimization during the move, and the company has postponed all of it.
      - id: rehost
        text: Rehost
        correct: true
        why: >-
          The servers are lifted and shifted onto EC2 instances with nothing in the applications changed, which suits
          a short deadline.
      - id: refactor
        text: Refactor
        why: The code stays as it is, whereas refactoring redesigns an application around cloud features.
      - id: repurchase
        text: Repurchase
        why: All of the existing software is kept, and no other product takes its place.
    quick_answer: Moving applications to AWS without changing them is rehosting, or lift and shift.
    explanation: >-
      Rehosting moves an application to AWS as it is. Each server becomes an EC2 instance with the same operating
      system and software, and tools can automate the copying. Because nothing is redesigned, a company can move many
      servers in a short time. The price of that speed is that the applications gain no cloud optimizations on the
      way. They can be improved later, which is often easier once they run on AWS. A firm deadline together with a
      rule of no changes points to rehosting.
    trap: >-
      Thinking that a move from physical servers to EC2 instances is a change of platform and so counts as
      replatforming.
    sources:
      - title: "Prescriptive Guidance: About the migration strategies"
        url: https://docs.aws.amazon.com/prescriptive-guidance/latest/large-migration-guide/migration-strategies.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: booking-database-without-upkeep
    title: Handing over database upkeep during a move
    type: single
    difficulty: medium
    stem: >-
      A company is moving a booking application to AWS. The application will keep its current architecture. To spend
      less time on patches and backups, the company will move the application's self-managed Microsoft SQL Server
      database to Amazon RDS for SQL Server. Which migration strategy does this plan describe?
    clues:
      - keep its current architecture
      - self-managed Microsoft SQL Server database to Amazon RDS for SQL Server
    options:
      - id: rehost
        text: Rehost
        why: A pure lift and shift would put SQL Server on an EC2 instance, where the company would still maintain it.
      - id: repurchase
        text: Repurchase
        why: The booking application and its database engine both survive, so no product has been replaced.
      - id: refactor
        text: Refactor
        why: Keeping the architecture rules this out, since refactoring means redesigning it for the cloud.
      - id: replatform
        text: Replatform
        correct: true
        why: One part moves to a managed service to save effort, while the design of the application is left alone.
    quick_answer: Adopting a managed service without redesigning the application is replatforming.
    explanation: >-
      Replatforming, also called lift, tinker and shift, moves an application and makes some optimization along the
      way. The aim is to cut cost or effort without rebuilding anything. Amazon RDS runs the same SQL Server engine,
      so the application works much as before, but AWS takes over routine database maintenance. The strategy lies
      between two others. If the database had been copied to an EC2 instance, the move would be a rehost. If the
      application had been redesigned around a different architecture, it would be a refactor.
    trap: Calling a move a rehost because the database engine stays the same.
    sources:
      - title: "Prescriptive Guidance: About the migration strategies"
        url: https://docs.aws.amazon.com/prescriptive-guidance/latest/large-migration-guide/migration-strategies.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: ticketing-program-split-up
    title: Changing a ticketing system that slows releases
    type: single
    difficulty: easy
    stem: >-
      A company's ticketing system is one large program that is slow to update and cannot scale for popular events. As
      part of the move to AWS, developers will rewrite it as small, independent services that use AWS Lambda and
      Amazon DynamoDB. Which migration strategy does this plan describe?
    clues:
      - rewrite it as small, independent services
    options:
      - id: refactor
        text: Refactor
        correct: true
        why: >-
          The architecture itself is being redesigned around cloud-native services, to gain scale and faster releases.
      - id: replatform
        text: Replatform
        why: >-
          Managed services appear in this strategy too, but it keeps the existing design instead of breaking it apart.
      - id: relocate
        text: Relocate
        why: Relocation shifts servers to a cloud version of their present platform and rewrites nothing.
      - id: repurchase
        text: Repurchase
        why: The company's own developers are building the new system, with no vendor's product bought in.
    quick_answer: Redesigning an application to use cloud-native features is refactoring.
    explanation: >-
      Refactoring, or re-architecting, changes how an application is built so that it can take full advantage of the
      cloud. A common case is a monolith, a single large program, that holds back releases or cannot scale. This is
      the most complex and costly of the seven strategies, so it needs a strong business reason, which this company
      has. Using a managed or serverless service does not by itself make a move a refactor. The test is whether the
      architecture changes, and dividing one program into independent services certainly changes it.
    trap: Labeling any move to managed or serverless services as replatforming.
    sources:
      - title: "Prescriptive Guidance: About the migration strategies"
        url: https://docs.aws.amazon.com/prescriptive-guidance/latest/large-migration-guide/migration-strategies.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: kiln-controller-interface-card
    title: Planning for software that is tied to factory equipment
    type: single
    difficulty: medium
    stem: >-
      A ceramics company is assessing its applications for a migration to AWS. One application controls the kilns and
      is essential every day. It works only through an interface card that has no cloud equivalent, and no vendor
      sells a substitute. The company will review it again in three years. Which migration strategy fits this
      application?
    clues:
      - essential every day
      - an interface card that has no cloud equivalent
    options:
      - id: retire
        text: Retire
        why: Retiring means switching the application off, and the kilns cannot run without it.
      - id: rehost
        text: Rehost
        why: A copy on an EC2 instance would have no way to use the physical interface card.
      - id: retain
        text: Retain
        correct: true
        why: >-
          An application with an unresolved hardware dependency stays in its present environment, and can be
          reconsidered later.
      - id: relocate
        text: Relocate
        why: Even a move to a cloud version of the same platform would separate the software from its card.
    quick_answer: An application that is needed but cannot move yet is retained.
    explanation: >-
      Deciding not to move an application is a legitimate migration strategy. To retain it is to keep it running where
      it is, often with a date for another look. Typical reasons are specialized hardware, data residency rules, a
      recent upgrade, or a dependency on something else that must move first. Retain and retire are easily mixed up,
      because neither puts anything on AWS. The difference is whether the business still needs the application. This
      one is essential and is bound to a physical device, so it stays.
    trap: Assuming that every application in a migration must either move or be shut down.
    sources:
      - title: "Prescriptive Guidance: About the migration strategies"
        url: https://docs.aws.amazon.com/prescriptive-guidance/latest/large-migration-guide/migration-strategies.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: payroll-and-forgotten-wiki
    title: Deciding the future of two internal applications
    type: multiple
    difficulty: medium
    stem: >-
      A company reviews two on-premises applications. Its custom payroll application will be replaced by a vendor's
      software as a service (SaaS) product. Its old project wiki has had no connections for six months, so the content
      will be archived and the servers shut down. Which migration strategies is the company using? (Choose two.)
    clues:
      - replaced by a vendor's software as a service (SaaS) product
      - no connections for six months
      - the servers shut down
    options:
      - id: retain
        text: Retain
        why: Archiving the wiki's content is not the same as keeping the application running on premises.
      - id: repurchase
        text: Repurchase
        correct: true
        why: The custom payroll software is dropped in favor of a different product that a vendor runs.
      - id: replatform
        text: Replatform
        why: Neither application is carried over to run on an improved platform, as both cease to exist.
      - id: refactor
        text: Refactor
        why: Buying a payroll product spares the company from redesigning its own code for the cloud.
      - id: retire
        text: Retire
        correct: true
        why: The unused wiki is decommissioned with nothing in its place, which ends the cost of hosting it.
    quick_answer: The payroll application is repurchased, and the wiki is retired.
    explanation: >-
      Both applications disappear from the data center, but for different reasons. The company still needs payroll,
      and meets the need with another product. That is repurchasing, also called drop and shop, and it commonly means
      exchanging custom or licensed software for a SaaS subscription. The data must still be moved and the users
      trained. Nobody needs the wiki, as its lack of connections shows, so it is retired. When an old application is
      switched off, ask whether something else takes over its job. If so, the strategy is repurchase.
    trap: Treating an archived application as retained because its data is kept.
    sources:
      - title: "Prescriptive Guidance: About the migration strategies"
        url: https://docs.aws.amazon.com/prescriptive-guidance/latest/large-migration-guide/migration-strategies.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
