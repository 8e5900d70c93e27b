id: business-desktop-and-device-services
title: Services for customers, desktops and devices
summary: >-
  Amazon Connect and Amazon SES reach customers, WorkSpaces and AppStream 2.0 deliver desktops and applications to
  users, and AWS IoT Core connects devices.
objectives:
  CLF-C02: ["3.8.2", "3.8.5", "3.8.7"]
lesson: |
  These services are easiest to tell apart by asking who or what is at the other end.

  ### Customers

  **Amazon Connect** is a cloud **contact center**. It routes customers' calls and chats to **agents**, the staff who
  answer them, and gives supervisors live metrics. AWS now calls this product Amazon Connect Customer.

  **Amazon Simple Email Service (Amazon SES)** lets applications send and receive email with your own domain. It
  handles marketing email and **transactional** email, such as order confirmations. Amazon SNS can also send email,
  but only as simple alerts to confirmed subscribers. That suits a CloudWatch alarm that notifies your own staff.

  ### Staff and students

  **Amazon WorkSpaces** provides **virtual desktops**, which are Windows or Linux computers that run in AWS. With
  WorkSpaces Personal, the desktop is **persistent**: it belongs to one person and keeps that person's changes.

  **Amazon WorkSpaces Applications**, which the exam guide calls **Amazon AppStream 2.0**, streams desktop
  applications to a browser or a client. The program runs in AWS, and administrators maintain one version for
  everyone.

  ### Devices

  The **Internet of Things (IoT)** means connected equipment such as sensors and appliances. **AWS IoT Core** links
  that equipment to AWS. Its message broker lets devices publish and subscribe over **MQTT**, a messaging protocol
  that is common on small devices.

  | The need | Service |
  | --- | --- |
  | Conversations between customers and agents | Amazon Connect |
  | Email from an application | Amazon SES |
  | A lasting desktop for each person | WorkSpaces |
  | A desktop application in a browser | WorkSpaces Applications |
  | Messages to and from equipment | AWS IoT Core |
sources:
  - title: "Amazon Connect: What is Connect Customer?"
    url: https://docs.aws.amazon.com/connect/latest/adminguide/what-is-amazon-connect.html
    checked: 2026-12-31
  - title: "Amazon SES: What is Amazon SES?"
    url: https://docs.aws.amazon.com/ses/latest/dg/Welcome.html
    checked: 2026-12-31
  - title: "Amazon SNS: Email subscriptions"
    url: https://docs.aws.amazon.com/sns/latest/dg/sns-email-notifications.html
    checked: 2026-12-31
  - title: "WorkSpaces: What is Amazon WorkSpaces?"
    url: https://docs.aws.amazon.com/workspaces/latest/adminguide/amazon-workspaces.html
    checked: 2026-12-31
  - title: "WorkSpaces Applications: What is Amazon WorkSpaces Applications?"
    url: https://docs.aws.amazon.com/appstream2/latest/developerguide/what-is-appstream.html
    checked: 2026-12-31
  - title: "AWS IoT Core: What is AWS IoT?"
    url: https://docs.aws.amazon.com/iot/latest/developerguide/what-is-aws-iot.html
    checked: 2026-12-31
  - title: "CloudWatch: Notifying users on alarm changes"
    url: https://docs.aws.amazon.com/AmazonCloudWatch/latest/monitoring/Notify_Users_Alarm_Changes.html
    checked: 2026-12-31
questions:
  - id: reservations-staff-move-home
    title: Equipping remote staff without shipping computers
    type: single
    difficulty: easy
    stem: >-
      An airline's reservations staff will answer customer calls from home on their own laptops. Each employee needs a
      personal Windows environment in AWS for the airline's booking software. Any programs that an employee installs
      there must remain from one shift to the next. Which AWS service meets these requirements?
    clues:
      - a personal Windows environment in AWS
      - must remain from one shift to the next
    options:
      - id: workspaces
        text: Amazon WorkSpaces
        correct: true
        why: >-
          WorkSpaces Personal gives each employee a persistent virtual desktop, which keeps its programs and settings
          between sessions.
      - id: appstream
        text: Amazon AppStream 2.0
        why: >-
          Its streaming instances come from an administrator's image and are discarded after a session, along with
          programs that were installed on them.
      - id: connect
        text: Amazon Connect
        why: >-
          A contact center routes calls and chats to agents. It supplies no Windows desktop on which to install the
          booking software.
      - id: lex
        text: Amazon Lex
        why: It builds bots that converse with callers, and gives employees no computer to work on.
    quick_answer: Amazon WorkSpaces provides a persistent virtual desktop for each person.
    explanation: >-
      Amazon WorkSpaces runs Windows or Linux desktops in AWS, and users reach them from their own devices. The
      airline can add and remove desktops as its staff changes, without buying or shipping hardware. WorkSpaces
      Personal is the persistent form, in which one desktop belongs to one user and keeps that user's changes. Amazon
      AppStream 2.0, now named WorkSpaces Applications, starts each session from a shared image instead. The
      employees' job suggests Amazon Connect, and the airline might use it as well to deliver their calls. The
      requirement, however, is somewhere to run Windows software. When every person needs a computer of their own in
      the cloud, choose WorkSpaces.
    trap: Choosing a contact center service because the users happen to answer calls.
    sources:
      - title: "WorkSpaces: What is Amazon WorkSpaces?"
        url: https://docs.aws.amazon.com/workspaces/latest/adminguide/amazon-workspaces.html
        checked: 2026-12-31
      - title: "Amazon Connect: What is Connect Customer?"
        url: https://docs.aws.amazon.com/connect/latest/adminguide/what-is-amazon-connect.html
        checked: 2026-12-31
      - title: "WorkSpaces Applications: Key concepts"
        url: https://docs.aws.amazon.com/appstream2/latest/developerguide/what-is-concepts.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: store-engineers-get-alarm-mail
    title: Emailing system alerts to a team
    type: single
    difficulty: medium
    stem: >-
      An online store wants five engineers to receive an email whenever an Amazon CloudWatch alarm is triggered. The
      messages need no branding or custom layout, and the store does not want to write code. Which AWS service should
      deliver the messages?
    clues:
      - whenever an Amazon CloudWatch alarm is triggered
      - no branding or custom layout
      - does not want to write code
    options:
      - id: ses
        text: Amazon Simple Email Service (Amazon SES)
        why: >-
          An alarm has no action that sends through SES. The store would have to verify a sender and build something
          to submit each email.
      - id: sns
        text: Amazon Simple Notification Service (Amazon SNS)
        correct: true
        why: >-
          An alarm can publish directly to a topic, which emails the alert to every engineer who has confirmed a
          subscription.
      - id: sqs
        text: Amazon Simple Queue Service (Amazon SQS)
        why: A queue holds messages until software collects them, and cannot deliver anything to a mailbox.
      - id: connect
        text: Amazon Connect
        why: >-
          A contact center routes customers' conversations to agents, and is not among the destinations that an alarm
          can notify.
    quick_answer: Amazon SNS emails simple alerts to subscribers, and CloudWatch alarms can publish to it directly.
    explanation: >-
      Both Amazon SNS and Amazon SES can send email, for different purposes. Amazon Simple Notification Service
      (Amazon SNS) delivers each message that is published to a topic to all of the topic's subscribers. Its email is
      meant for internal system alerts: recipients confirm a subscription, and the layout cannot be customized. A
      CloudWatch alarm can notify a topic with no code. Amazon Simple Email Service (Amazon SES) is for applications
      that compose their own email, such as branded receipts from the company's domain. Use SNS to alert your staff,
      and SES to write to your customers.
    trap: Choosing Amazon SES whenever a scenario mentions email.
    sources:
      - title: "CloudWatch: Notifying users on alarm changes"
        url: https://docs.aws.amazon.com/AmazonCloudWatch/latest/monitoring/Notify_Users_Alarm_Changes.html
        checked: 2026-12-31
      - title: "Amazon SNS: Email subscriptions"
        url: https://docs.aws.amazon.com/sns/latest/dg/sns-email-notifications.html
        checked: 2026-12-31
      - title: "CloudWatch: Alarm actions"
        url: https://docs.aws.amazon.com/AmazonCloudWatch/latest/monitoring/alarm-actions.html
        checked: 2026-12-31
      - title: "Amazon SES: Verified identities"
        url: https://docs.aws.amazon.com/ses/latest/dg/verify-addresses-and-domains.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: seasonal-contractors-take-questions
    title: Adding remote staff for a busy season
    type: single
    difficulty: medium
    stem: >-
      A retailer is hiring 60 remote contractors to answer shoppers' questions during the holidays. The contractors
      will use their own laptops. The retailer needs to route each phone call or chat to an available contractor and
      show supervisors real-time performance metrics. Which AWS service provides these capabilities?
    clues:
      - route each phone call or chat to an available contractor
      - real-time performance metrics
    options:
      - id: appstream
        text: Amazon AppStream 2.0
        why: It streams desktop programs to a browser, and has no queues or routing for shoppers' calls.
      - id: workspaces
        text: Amazon WorkSpaces
        why: Each contractor would get a virtual desktop, with no phone numbers or call routing behind it.
      - id: client-vpn
        text: AWS Client VPN
        why: The laptops would gain a connection to the retailer's network, which does nothing to distribute calls.
      - id: connect
        text: Amazon Connect
        correct: true
        why: >-
          This cloud contact center routes voice and chat contacts to agents wherever they work, and reports on their
          performance.
    quick_answer: Amazon Connect is the contact center service that routes calls and chats to agents.
    explanation: >-
      Amazon Connect, which AWS now names Amazon Connect Customer, is a contact center that runs in the cloud.
      Administrators obtain phone numbers and define the queues and routing that lead each customer to an agent.
      Agents work through voice, chat and other channels, while supervisors watch their team's metrics. The retailer
      pays for what it uses, which suits a seasonal team. The other three services also help remote workers, by giving
      them a desktop, an application or a network connection. None of them shares live customer conversations among
      staff. That requirement identifies a contact center.
    trap: Picking virtual desktops whenever a scenario mentions remote workers with their own laptops.
    sources:
      - title: "Amazon Connect: What is Connect Customer?"
        url: https://docs.aws.amazon.com/connect/latest/adminguide/what-is-amazon-connect.html
        checked: 2026-12-31
      - title: "WorkSpaces: What is Amazon WorkSpaces?"
        url: https://docs.aws.amazon.com/workspaces/latest/adminguide/amazon-workspaces.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: design-program-in-a-browser
    title: Offering one desktop program to many students
    type: single
    difficulty: medium
    stem: >-
      A college wants 2,000 students to use an existing Windows design program through a web browser, without
      rewriting it. The college wants to maintain a single copy of the program and scale with demand. Students do not
      need desktops of their own. Which AWS service meets these requirements?
    clues:
      - through a web browser, without rewriting it
      - do not need desktops of their own
    options:
      - id: personal
        text: Amazon WorkSpaces Personal
        why: >-
          Every student would be assigned a persistent desktop, leaving the college with 2,000 installations to
          maintain.
      - id: amplify
        text: AWS Amplify
        why: Only web applications can be hosted there, so the Windows program would have to be rewritten.
      - id: cloudfront
        text: Amazon CloudFront
        why: A content delivery network could distribute the installer, but it cannot run the program for a student.
      - id: appstream
        text: Amazon AppStream 2.0
        correct: true
        why: >-
          The program runs unchanged in AWS and is streamed to browsers, from one version that the college maintains.
    quick_answer: AppStream 2.0, now WorkSpaces Applications, streams an existing desktop program to browsers.
    explanation: >-
      Amazon AppStream 2.0 has been renamed Amazon WorkSpaces Applications, and either name can appear in study
      material. The service runs desktop software on AWS compute resources and streams it to the user. Administrators
      update one version, and capacity scales as users arrive. The college therefore needs neither a web edition of
      the program nor an installation for each student. WorkSpaces Personal can also be opened in a browser, so the
      browser alone does not decide. Ask whether people need a particular application or a whole computer of their
      own.
    trap: Choosing personal virtual desktops whenever Windows software must be used remotely.
    sources:
      - title: "WorkSpaces Applications: What is Amazon WorkSpaces Applications?"
        url: https://docs.aws.amazon.com/appstream2/latest/developerguide/what-is-appstream.html
        checked: 2026-12-31
      - title: "WorkSpaces: What is Amazon WorkSpaces?"
        url: https://docs.aws.amazon.com/workspaces/latest/adminguide/amazon-workspaces.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: freezers-and-monthly-reports
    title: Linking equipment and its owners to an application
    type: multiple
    difficulty: medium
    stem: >-
      A manufacturer sells commercial freezers. Thousands of freezers must publish temperature readings to AWS and
      receive commands over the MQTT protocol. The manufacturer's application must also email each owner a branded
      monthly report. Which AWS services meet these requirements? (Choose two.)
    clues:
      - over the MQTT protocol
      - email each owner a branded monthly report
    options:
      - id: sqs
        text: Amazon SQS
        why: Software reaches a queue through the SQS API, and the freezers speak MQTT.
      - id: iot
        text: AWS IoT Core
        correct: true
        why: Its message broker lets devices publish readings and subscribe to commands by using MQTT.
      - id: sns
        text: Amazon SNS
        why: Topics do not accept MQTT connections, and their email is intended for plain system alerts.
      - id: eventbridge
        text: Amazon EventBridge
        why: An event bus routes events among applications and services. Devices cannot subscribe to it over MQTT.
      - id: ses
        text: Amazon SES
        correct: true
        why: The application can compose each owner's report and send it from the manufacturer's own domain.
    quick_answer: AWS IoT Core exchanges MQTT messages with the freezers, and Amazon SES emails the owners.
    explanation: >-
      There are two audiences here, and each has its own service. The freezers are Internet of Things (IoT) devices.
      AWS IoT Core connects such devices to the cloud, and its message broker carries traffic in both directions over
      MQTT. The owners are people who expect a properly designed email, which is the job of Amazon Simple Email
      Service (Amazon SES). Amazon SNS may seem to cover both needs, because it has topics and can send email.
      However, it is not an MQTT broker, and its email cannot be branded.
    trap: Assuming that any publish/subscribe service can communicate with devices over MQTT.
    sources:
      - title: "AWS IoT Core: What is AWS IoT?"
        url: https://docs.aws.amazon.com/iot/latest/developerguide/what-is-aws-iot.html
        checked: 2026-12-31
      - title: "Amazon SES: What is Amazon SES?"
        url: https://docs.aws.amazon.com/ses/latest/dg/Welcome.html
        checked: 2026-12-31
      - title: "Amazon SNS: Email subscriptions"
        url: https://docs.aws.amazon.com/sns/latest/dg/sns-email-notifications.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
