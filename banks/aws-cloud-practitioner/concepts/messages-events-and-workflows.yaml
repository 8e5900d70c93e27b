id: messages-events-and-workflows
title: Queues, notifications, events and workflows
summary: >-
  Amazon SQS holds messages, Amazon SNS pushes them to subscribers, Amazon EventBridge routes events by rule, and AWS
  Step Functions runs a series of steps.
objectives:
  CLF-C02: ["3.8.1"]
lesson: |
  When one part of an application calls another directly, a failure in the second also stops the first. Putting a
  service between them is called **decoupling**. The sender is the *producer*, and the receiver is the *consumer*.

  - **Amazon Simple Queue Service (Amazon SQS)** stores messages in a **queue** for up to 14 days. Consumers **poll**,
    which means that they ask for messages when they are ready. A FIFO (first-in, first-out) queue also keeps messages
    in order.
  - **Amazon Simple Notification Service (Amazon SNS)** pushes each message that is published to a **topic** to the
    topic's subscribers. This is **publish/subscribe**, and sending one message to many receivers is **fanout**.
    Subscribers can be queues, functions, email addresses or phones.
  - **Amazon EventBridge** receives **events**, which are records that something happened, from AWS services, your
    applications and software as a service (SaaS) providers. **Rules** on an **event bus** match the content of each
    event and send it to targets.
  - **AWS Step Functions** runs a **workflow**, also called a state machine. It tracks each step, chooses between
    branches, retries failures and can wait for a person.

  ### How to choose

  | The need | Service |
  | --- | --- |
  | Keep work until a consumer can take it | Amazon SQS |
  | Tell many subscribers, including people, at once | Amazon SNS |
  | React to events from AWS or SaaS applications | EventBridge |
  | Control the order and outcome of several steps | Step Functions |

  Amazon SNS and EventBridge are easily confused, because both push and both can filter. Text messages and mobile push
  notifications point to Amazon SNS. Built-in SaaS sources point to EventBridge. The services also combine: a topic
  can feed several queues, and a rule can start a workflow.
sources:
  - title: "AWS decision guide: Amazon SQS, Amazon SNS, or Amazon EventBridge?"
    url: https://docs.aws.amazon.com/decision-guides/latest/decision-guides/sns-or-sqs-or-eventbridge.html
    checked: 2026-12-31
  - title: "Overview of AWS: Application integration"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/application-integration.html
    checked: 2026-12-31
  - title: "Step Functions: What is Step Functions?"
    url: https://docs.aws.amazon.com/step-functions/latest/dg/welcome.html
    checked: 2026-12-31
questions:
  - id: print-orders-outpace-workers
    title: Absorbing a backlog between application components
    type: single
    difficulty: easy
    stem: >-
      A photo printing company receives orders faster than its processing servers can handle them during holidays.
      Each order must be held, sometimes for several days, until a server is free and asks for more work. Which AWS
      service meets this requirement?
    clues:
      - held, sometimes for several days
      - asks for more work
    options:
      - id: sns
        text: Amazon Simple Notification Service (Amazon SNS)
        why: A topic pushes each message as it is published, whether or not a server is ready for it.
      - id: sqs
        text: Amazon Simple Queue Service (Amazon SQS)
        correct: true
        why: A queue keeps messages for up to 14 days, and each server polls for one when it has capacity.
      - id: eventbridge
        text: Amazon EventBridge
        why: Rules send events on to their targets as they arrive. Servers cannot poll an event bus for work.
      - id: ses
        text: Amazon Simple Email Service (Amazon SES)
        why: Email is what Amazon SES sends and receives, so it offers no backlog for servers to work through.
    quick_answer: Amazon SQS stores the orders until servers poll for them.
    explanation: >-
      Amazon Simple Queue Service (Amazon SQS) places a queue between the component that produces work and the
      component that does it. The website adds orders as fast as customers submit them, and the servers remove orders
      at their own pace. A rush makes the queue longer without overloading anything. The deciding detail is that the
      servers ask for work. Amazon Simple Notification Service (Amazon SNS) and EventBridge both push to their
      receivers. When messages must wait for a slow or unavailable consumer, choose a queue.
    trap: Assuming that every messaging service keeps messages until the receiver wants them.
    sources:
      - title: "AWS decision guide: Amazon SQS, Amazon SNS, or Amazon EventBridge?"
        url: https://docs.aws.amazon.com/decision-guides/latest/decision-guides/sns-or-sqs-or-eventbridge.html
        checked: 2026-12-31
      - title: "Overview of AWS: Application integration"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/application-integration.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: flood-warning-to-residents
    title: Reaching many phones with one alert
    type: single
    difficulty: easy
    stem: >-
      A water utility's monitoring application detects flood risk. The application must send one warning that
      immediately reaches thousands of residents who signed up, as either a text message or a mobile push
      notification. Which AWS service delivers the warning to the residents?
    clues:
      - thousands of residents who signed up
      - a text message or a mobile push notification
    options:
      - id: eventbridge
        text: Amazon EventBridge
        why: Its targets are AWS services and APIs. A rule would need another service to reach the phones.
      - id: sqs
        text: Amazon Simple Queue Service (Amazon SQS)
        why: Messages stay in a queue until software polls for them, and none is sent to a phone.
      - id: step-functions
        text: AWS Step Functions
        why: A workflow could decide when to warn people, but it would call a messaging service for the delivery.
      - id: sns
        text: Amazon Simple Notification Service (Amazon SNS)
        correct: true
        why: One message that is published to a topic is pushed to its subscribers, by SMS, mobile push or email.
    quick_answer: Amazon SNS fans one message out to subscribers, including by text message and mobile push.
    explanation: >-
      Amazon Simple Notification Service (Amazon SNS) uses the publish/subscribe model. Residents are subscribed to a
      topic, and the application publishes to that topic once. It does not have to know who the subscribers are or
      contact them one at a time. Amazon SNS can deliver to software, such as queues and AWS Lambda functions, and
      also to people. That second ability decides this question, because the other three services connect software to
      software. For alerts that must arrive on phones, choose Amazon SNS.
    trap: Choosing an event router for anything described as an alert, even when people must receive it.
    sources:
      - title: "AWS decision guide: Amazon SQS, Amazon SNS, or Amazon EventBridge?"
        url: https://docs.aws.amazon.com/decision-guides/latest/decision-guides/sns-or-sqs-or-eventbridge.html
        checked: 2026-12-31
      - title: "Overview of AWS: Application integration"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/application-integration.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: help-desk-changes-to-functions
    title: Reacting to changes in a SaaS application
    type: single
    difficulty: medium
    stem: >-
      A company uses a software as a service (SaaS) help desk from an AWS Partner. When a ticket changes, the company
      wants to invoke one of several AWS Lambda functions, depending on the ticket's contents. Which AWS service has
      built-in integrations to receive these changes from SaaS providers and route them?
    clues:
      - depending on the ticket's contents
      - built-in integrations to receive these changes from SaaS providers
    options:
      - id: eventbridge
        text: Amazon EventBridge
        correct: true
        why: >-
          Integrated SaaS applications send events to an event bus, where rules match their content and select the
          targets.
      - id: step-functions
        text: AWS Step Functions
        why: A workflow can branch on its input, but something else must first receive the change and start it.
      - id: sns
        text: Amazon SNS
        why: >-
          Subscriptions can filter messages, but the company would have to arrange for each change to be published to
          a topic.
      - id: sqs
        text: Amazon SQS
        why: A queue does not choose a consumer according to what a message contains.
    quick_answer: EventBridge takes events from integrated SaaS applications and routes them by rule.
    explanation: >-
      Amazon EventBridge is a serverless event bus. Its events come from AWS services, from a company's own
      applications, and from integrated SaaS products. Each rule describes a pattern, such as a ticket with an urgent
      priority, and names the targets that should receive matching events. Amazon SNS is the closest alternative,
      because it also pushes messages to Lambda functions and can filter them. The source of the events separates the
      two here. EventBridge has the ready-made connections to SaaS providers, so the company does not build that link
      itself.
    trap: Treating Amazon SNS and EventBridge as interchangeable because both can filter and push.
    sources:
      - title: "AWS decision guide: Amazon SQS, Amazon SNS, or Amazon EventBridge?"
        url: https://docs.aws.amazon.com/decision-guides/latest/decision-guides/sns-or-sqs-or-eventbridge.html
        checked: 2026-12-31
      - title: "Overview of AWS: Application integration"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/application-integration.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: insurance-claim-with-sign-off
    title: Coordinating a process that includes an approval
    type: single
    difficulty: easy
    stem: >-
      An insurer processes each claim with five AWS Lambda functions that must run in sequence. Failed tasks must be
      retried, and large claims must pause for a manager's approval. Staff need to see how far each claim has
      progressed. Which AWS service meets these requirements with the LEAST custom code?
    clues:
      - must run in sequence
      - pause for a manager's approval
      - how far each claim has progressed
    options:
      - id: sqs
        text: Amazon SQS
        why: >-
          Queues could link the functions, but developers would have to write the approval logic and the progress
          tracking.
      - id: eventbridge
        text: Amazon EventBridge
        why: Rules route each event separately and keep no record of the stage that a claim has reached.
      - id: step-functions
        text: AWS Step Functions
        correct: true
        why: >-
          A workflow orders the tasks, retries failures, waits for a human decision and displays the state of each
          step.
      - id: sns
        text: Amazon SNS
        why: A topic could notify the manager, but it cannot wait for the reply and then continue the process.
    quick_answer: Step Functions runs the tasks as one tracked workflow, with retries and a wait for approval.
    explanation: >-
      AWS Step Functions provides orchestration, which means that one service directs the parts of a process. The
      insurer defines the steps as a workflow, and each claim becomes one execution of it. Branches, retries and
      waiting for a callback are features of the service. A Standard workflow can run for up to a year, so a slow
      approval is no obstacle. Queues, topics and event buses each carry a message from one place to another. Choose
      Step Functions when something must remember where the whole process stands.
    trap: Confusing the delivery of messages between steps with the management of the steps.
    sources:
      - title: "Step Functions: What is Step Functions?"
        url: https://docs.aws.amazon.com/step-functions/latest/dg/welcome.html
        checked: 2026-12-31
      - title: "Overview of AWS: Application integration"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/application-integration.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: sale-copied-to-three-systems
    title: Giving several systems their own copy of a message
    type: multiple
    difficulty: medium
    stem: >-
      A retailer publishes one message for each sale. Its billing, shipping and loyalty systems must each receive a
      copy. Any of these systems can be offline for a weekend and must then poll for the messages that it missed.
      Which services should the retailer use to copy the messages and to hold them? (Choose two.)
    clues:
      - must each receive a copy
      - poll for the messages that it missed
    options:
      - id: sns-copy
        text: Amazon SNS to copy the messages
        correct: true
        why: >-
          A topic fans each published message out to all of its subscribers, which can be queues.
      - id: sqs-copy
        text: Amazon SQS to copy the messages
        why: >-
          Consumers of one queue compete for its messages, so the three systems would not each get every sale.
      - id: sns-hold
        text: Amazon SNS to hold the messages
        why: >-
          Delivery from a topic is by push. A system that comes back online cannot poll the topic for what it missed.
      - id: sqs-hold
        text: Amazon SQS to hold the messages
        correct: true
        why: >-
          A separate queue for each system keeps that system's copies until it comes back and polls.
      - id: eventbridge-hold
        text: Amazon EventBridge to hold the messages
        why: >-
          An event bus sends events on to targets as they arrive, and offers consumers nothing to poll.
    quick_answer: Publish to an SNS topic, and subscribe one SQS queue for each system.
    explanation: >-
      This design is called fanout, and each service supplies what the other lacks. Amazon Simple Notification Service
      (Amazon SNS) copies a message to every subscriber, but subscribers cannot poll a topic for what they missed.
      Amazon Simple Queue Service (Amazon SQS) stores messages for up to 14 days, but systems that shared one queue
      would compete for its messages. With three queues subscribed to one topic, every system has a complete backlog
      of its own. An outage in shipping then has no effect on billing or loyalty.
    trap: Expecting a single queue to give every consumer its own copy of each message.
    sources:
      - title: "AWS decision guide: Amazon SQS, Amazon SNS, or Amazon EventBridge?"
        url: https://docs.aws.amazon.com/decision-guides/latest/decision-guides/sns-or-sqs-or-eventbridge.html
        checked: 2026-12-31
      - title: "Overview of AWS: Application integration"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/application-integration.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
