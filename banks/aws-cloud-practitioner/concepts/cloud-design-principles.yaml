id: cloud-design-principles
title: Well-Architected design principles in practice
summary: >-
  Each Well-Architected pillar comes with short rules of good design. Knowing the problem that each rule solves lets
  you recognize it in a scenario.
objectives:
  CLF-C02: ["1.2.1"]
lesson: |
  A **design principle** is a short rule that the AWS Well-Architected Framework gives for building in the cloud.
  Learn each one with the problem that it solves.

  | Principle | Pillar | Problem that it solves |
  | --- | --- | --- |
  | Automatically recover from failure | Reliability | An outage lasts until a person notices |
  | Test recovery procedures | Reliability | The recovery plan has never been tried |
  | Scale horizontally | Reliability | One large server is a single point of failure |
  | Make frequent, small, reversible changes | Operational excellence | Big releases are risky and hard to undo |
  | Maintain traceability | Security | Nobody can tell who did what |
  | Maximize utilization | Sustainability | Mostly idle servers waste energy |

  A related reliability best practice is **loose coupling**. Components are *tightly* coupled when one calls another
  directly and fails whenever the other does. Putting an intermediary between them, such as an Amazon Simple Queue
  Service (Amazon SQS) **queue** that holds messages until they are processed, lets each part fail, change and scale
  independently.

  ### Telling them apart

  Several of these deal with failure, at different moments. Testing recovery happens *before* a real failure, by
  simulating one. Loose coupling and horizontal scaling limit the damage *during* a failure: the first separates
  different components, and the second spreads one component over many small resources. Automatic recovery acts
  *after* a failure, when monitoring detects it and starts a repair.

  Small, reversible changes concern failures that a team causes through its own releases. A small change affects
  little and can be rolled back quickly.

  **Traceability** means monitoring and auditing actions and changes. It reveals who did what, so that people or
  automation can investigate and respond.

  **Utilization** is the share of a resource that is doing useful work. Every running server draws a baseline of
  power, so one busy server uses less energy than two half-idle ones.
sources:
  - title: "Well-Architected Framework: Design principles for reliability"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/rel-design-principles.html
    checked: 2026-12-31
  - title: "Well-Architected Framework: Implement loosely coupled dependencies"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/rel04-bp02.html
    checked: 2026-12-31
  - title: "Well-Architected Framework: Design principles for operational excellence"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/ops-design-principles.html
    checked: 2026-12-31
  - title: "Well-Architected Framework: Design principles for security"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-design-principles.html
    checked: 2026-12-31
  - title: "Well-Architected Framework: Design principles for sustainability"
    url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sus-design-principles.html
    checked: 2026-12-31
questions:
  - id: checkout-waits-for-invoicing
    title: Keeping checkout open when invoicing is down
    type: single
    difficulty: medium
    stem: >-
      A store's checkout service calls its invoicing service directly. Whenever invoicing is stopped for maintenance,
      checkout fails too. Invoices are not urgent, and the company wants orders to be accepted while invoicing is
      offline. Which AWS Well-Architected practice addresses this problem?
    clues:
      - checkout fails too
      - orders to be accepted while invoicing is offline
    options:
      - id: recover
        text: Recover from failure automatically
        why: Invoicing is stopped on purpose, so there is no fault for automation to detect and repair.
      - id: coupling
        text: Couple components loosely
        correct: true
        why: With a queue between the two services, checkout can leave a message and carry on while invoicing is away.
      - id: trace
        text: Maintain traceability
        why: An audit trail would show who stopped the invoicing service, while the orders went on failing.
      - id: test
        text: Test recovery procedures
        why: A rehearsal would only confirm the dependency that the company already knows about.
    quick_answer: Loose coupling, such as a queue between the services, keeps one outage from causing another.
    explanation: >-
      Two components are tightly coupled when both must be running at the same moment for either to succeed. Loose
      coupling places an intermediary between them. Here, checkout could write each order to an Amazon SQS queue and
      answer the customer immediately. The messages wait in the queue, and invoicing works through them when it
      returns. This suits any step that does not need an immediate reply. When trouble in one component spreads to a
      different, healthy component, the remedy is to loosen the dependency between them.
    trap: Trying to shorten a component's downtime when the real problem is that others depend on it directly.
    sources:
      - title: "Well-Architected Framework: Implement loosely coupled dependencies"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/rel04-bp02.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: frozen-server-at-night
    title: Handling a server that freezes overnight
    type: single
    difficulty: easy
    stem: >-
      A company's report server sometimes freezes at night and stays down until an engineer arrives. The company adds
      monitoring that detects when reports stop being produced and launches a replacement server with no one involved.
      Which AWS Well-Architected design principle does this change follow?
    clues:
      - detects when reports stop being produced
      - launches a replacement server with no one involved
    options:
      - id: horizontal
        text: Scale horizontally for availability
        why: One server still does all of the work. Scaling horizontally would share it among several.
      - id: changes
        text: Make small, reversible changes
        why: That principle governs how updates are released, and no update causes these freezes.
      - id: trace
        text: Maintain traceability
        why: This monitoring watches the health of the workload, and keeps no record of who did what.
      - id: recover
        text: Recover from failure automatically
        correct: true
        why: >-
          A measure of useful work is monitored, and crossing its threshold triggers a repair without waiting for a
          person.
    quick_answer: Monitoring that triggers a repair is automatic recovery from failure.
    explanation: >-
      This reliability principle has two parts. First, monitor an indicator that shows whether the workload is
      delivering value, such as the number of reports produced. Second, have automation respond when the indicator
      crosses a threshold, by repairing the fault or working around it. The server may freeze as often as before, but
      each outage now lasts minutes instead of a night. Monitoring appears in several principles, so look at what it
      leads to. If it starts a repair, the principle is automatic recovery. If it records people's actions for audit,
      the principle is traceability.
    trap: Linking every mention of monitoring with traceability.
    sources:
      - title: "Well-Architected Framework: Design principles for reliability"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/rel-design-principles.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Design principles for security"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-design-principles.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: twice-yearly-release-weekend
    title: Reducing the risk of software releases
    type: single
    difficulty: medium
    stem: >-
      A bank releases hundreds of updates together twice a year. Its logs show who made each update. When a release
      misbehaves, the team needs days to find which update is at fault, and cannot withdraw that one alone. Which AWS
      Well-Architected design principle addresses this problem MOST directly?
    clues:
      - releases hundreds of updates together
      - find which update is at fault
      - cannot withdraw that one alone
    options:
      - id: changes
        text: Make small, reversible changes
        correct: true
        why: >-
          Releasing a little at a time, and often, makes the faulty update obvious and lets the team undo only that
          one.
      - id: trace
        text: Maintain traceability
        why: The logs already tie each update to its author, and that has not made the fault easier to isolate.
      - id: recover
        text: Recover from failure automatically
        why: Replacing a failed server would bring up the same faulty release on a new machine.
      - id: horizontal
        text: Scale horizontally for availability
        why: Spreading the application over more servers puts the same bundle of updates on all of them.
    quick_answer: Frequent, small, reversible changes make a bad update easy to find and undo.
    explanation: >-
      A large release bundles many risks together. When something goes wrong, any of hundreds of updates might be
      responsible, and undoing the release removes the good ones too. The operational excellence pillar advises making
      frequent, small, reversible changes, usually through automated deployment. Each change then affects less of the
      system, and a problem that appears just after it has an obvious cause and a quick remedy. It can seem safer to
      release rarely, but waiting only makes each release bigger. If the team's own deployments are the source of
      trouble, make them smaller.
    trap: Believing that fewer, larger releases carry less risk than many small ones.
    sources:
      - title: "Well-Architected Framework: Design principles for operational excellence"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/ops-design-principles.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: twenty-quiet-batch-servers
    title: Consolidating lightly loaded servers
    type: single
    difficulty: medium
    stem: >-
      A company runs internal batch jobs on 20 Amazon EC2 instances that average 10% CPU use. To reduce the energy
      that the workload consumes, it moves the same jobs onto 4 instances of the same size and terminates the others.
      Which AWS Well-Architected design principle does this change follow?
    clues:
      - average 10% CPU use
      - reduce the energy that the workload consumes
    options:
      - id: horizontal
        text: Scale horizontally
        why: >-
          Horizontal scaling spreads work over more resources to limit a failure, and this company is concentrating
          it.
      - id: changes
        text: Make small, reversible changes
        why: Nothing is said about making the move in steps or about being able to roll it back.
      - id: utilization
        text: Maximize utilization
        correct: true
        why: >-
          Each running host draws a baseline of power, so a few busy instances need less energy than many idle ones.
      - id: coupling
        text: Couple components loosely
        why: The jobs change where they run, while their dependencies on one another stay the same.
    quick_answer: Doing the same work on fewer, busier instances maximizes utilization.
    explanation: >-
      Utilization is the proportion of a resource that is doing useful work. A server consumes some power merely by
      being on, so lightly loaded servers spend much of their energy on nothing. The sustainability pillar therefore
      advises sizing workloads for high utilization and removing idle resources. After this change, the same jobs keep
      4 instances about half busy, and 16 instances are gone. The reliability pillar pulls the other way when it
      recommends spreading work over several resources, so a design keeps enough instances to survive a failure and no
      more than it needs.
    trap: Reading any change in the number of instances as horizontal scaling.
    sources:
      - title: "Well-Architected Framework: Design principles for sustainability"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sus-design-principles.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Design principles for reliability"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/rel-design-principles.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: audit-finds-two-gaps
    title: Closing two gaps that an audit found
    type: multiple
    difficulty: hard
    stem: >-
      An audit of a company's AWS workload finds two gaps. The company cannot tell who altered a firewall rule last
      month. Also, its database is already configured to fail over to a standby without human action, but nobody knows
      whether the failover works. Which AWS Well-Architected design principles address these gaps? (Choose two.)
    clues:
      - cannot tell who altered a firewall rule
      - nobody knows whether the failover works
    options:
      - id: recover
        text: Recover from failure automatically
        why: Automatic failover is already configured. What is missing is evidence that it does its job.
      - id: trace
        text: Maintain traceability
        correct: true
        why: Monitoring and auditing every action and change would have recorded who altered the rule, and when.
      - id: changes
        text: Make small, reversible changes
        why: A rule change that is easy to undo can still be anonymous, so the first gap would remain.
      - id: test
        text: Test recovery procedures
        correct: true
        why: >-
          Simulating a database failure shows whether the standby takes over, before a real failure puts it to the
          proof.
      - id: layers
        text: Apply security at all layers
        why: Further layers of defense would not reveal who edited the layer that already exists.
    quick_answer: Maintain traceability to learn who changed what, and test recovery procedures to prove the failover.
    explanation: >-
      Both gaps are a lack of knowledge. Traceability, a security principle, means that actions and changes in an
      environment are monitored and can be audited, so that each one can be tied to whoever made it. Testing recovery
      procedures, a reliability principle, means causing or simulating failures on purpose to see how the workload
      responds. It is separate from recovering automatically. One principle builds the mechanism, and the other proves
      it. Until a failover has been exercised, the company has only an assumption that its database would survive.
    trap: Assuming that recovery that is automated does not need to be tested.
    sources:
      - title: "Well-Architected Framework: Design principles for security"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/sec-design-principles.html
        checked: 2026-12-31
      - title: "Well-Architected Framework: Design principles for reliability"
        url: https://docs.aws.amazon.com/wellarchitected/latest/framework/rel-design-principles.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
