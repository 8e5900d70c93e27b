id: dns-and-content-delivery
title: Bringing users to an application
summary: >-
  Several services stand between a user and an application. They differ in whether they answer a name, keep copies of
  content, carry connections or manage API calls.
objectives:
  CLF-C02: ["3.5.3", "3.2.1"]
lesson: |
  Before a browser can connect to `www.example.com`, it must look up an IP address. The **Domain Name System (DNS)**
  does that lookup.

  **Amazon Route 53** is AWS's DNS service. It registers domain names, answers lookups, and checks the health of servers
  inside or outside AWS. A **routing policy** chooses the answer: *failover* names a standby when the primary is down,
  *weighted* splits users in set proportions, *latency* picks the fastest Region, and *geolocation* goes by where the
  user is. Route 53 only gives directions. The application's traffic never passes through it.

  ### At the edge

  An application runs in a Region. **Edge locations** are separate sites around the world, close to users. Two services
  use them to shorten the trip across the public internet.

  **Amazon CloudFront** is a **content delivery network (CDN)**. It **caches**, or keeps copies of, web content at edge
  locations. When it has no copy, it fetches one from the **origin**, such as an Amazon S3 bucket or a web server.

  **AWS Global Accelerator** keeps no copies. It gives an application static IP addresses, accepts TCP or UDP traffic at
  the edge, and carries it over the AWS network to a healthy endpoint in a nearby Region.

  ### In front of an API

  An **API** is an interface that other programs call. **Amazon API Gateway** publishes APIs for backends such as AWS
  Lambda functions. It handles authorization, versions and **throttling**, which limits the rate of requests.

  | The scenario stresses | Think of |
  | --- | --- |
  | Domain names, or choosing a destination by DNS | Route 53 |
  | The same files sent to many distant users | CloudFront |
  | Static IP addresses across Regions, or UDP | Global Accelerator |
  | Publishing and controlling an API | API Gateway |
sources:
  - title: "Overview of AWS: Networking and content delivery"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
    checked: 2026-12-31
  - title: "Route 53: Choosing a routing policy"
    url: https://docs.aws.amazon.com/Route53/latest/DeveloperGuide/routing-policy.html
    checked: 2026-12-31
  - title: "CloudFront: What is Amazon CloudFront?"
    url: https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/Introduction.html
    checked: 2026-12-31
  - title: "Global Accelerator: Components"
    url: https://docs.aws.amazon.com/global-accelerator/latest/dg/introduction-components.html
    checked: 2026-12-31
  - title: "API Gateway: Usage plans and API keys"
    url: https://docs.aws.amazon.com/apigateway/latest/developerguide/api-gateway-api-usage-plans.html
    checked: 2026-12-31
questions:
  - id: course-videos-far-from-bucket
    title: Delivering the same videos to a worldwide audience
    type: single
    difficulty: easy
    stem: >-
      A training company stores course videos in an Amazon S3 bucket in one Region. Students around the world watch the
      same videos, and distant students report slow loading. The company wants copies of popular videos to be held at
      edge locations near the students. Which AWS service meets this requirement?
    clues:
      - watch the same videos
      - held at edge locations
    options:
      - id: ga
        text: AWS Global Accelerator
        why: >-
          Traffic enters the AWS network at the edge, but nothing is stored there, so every request still travels to a
          Region.
      - id: cloudfront
        text: Amazon CloudFront
        correct: true
        why: >-
          It fetches a video from the bucket and caches it at an edge location, where later viewers nearby get it
          directly.
      - id: route53
        text: Amazon Route 53
        why: DNS tells a browser where to connect. The videos would still come from the one distant Region.
      - id: api
        text: Amazon API Gateway
        why: Its job is to manage calls to an API, and it is not built to distribute a library of videos.
    quick_answer: CloudFront caches content at edge locations close to viewers.
    explanation: >-
      Amazon CloudFront is a content delivery network. The original files stay in an origin, which here is the S3 bucket
      in its Region. Each student's request goes to the edge location that offers the lowest latency. If that location
      has the video, it answers at once, and otherwise it retrieves the file and keeps a copy for the next student. The
      company reaches a global audience without deploying to more Regions. Global Accelerator uses the edge as well, but
      only as an entrance to the AWS network. When many users request the same content, choose the service that caches.
    trap: Assuming that every service that uses edge locations stores content in them.
    sources:
      - title: "CloudFront: What is Amazon CloudFront?"
        url: https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/Introduction.html
        checked: 2026-12-31
      - title: "Global Accelerator: Components"
        url: https://docs.aws.amazon.com/global-accelerator/latest/dg/introduction-components.html
        checked: 2026-12-31
      - title: "Overview of AWS: Networking and content delivery"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: voice-app-in-three-regions
    title: Improving a real-time application in several Regions
    type: single
    difficulty: medium
    stem: >-
      A company runs a voice application over UDP behind Network Load Balancers in three Regions. Business customers
      want a small, fixed set of IP addresses to allow in their firewalls, whichever Region serves them. Calls should
      travel over the AWS network to the closest healthy Region. Which AWS service meets these requirements?
    clues:
      - over UDP
      - fixed set of IP addresses
      - travel over the AWS network
    options:
      - id: cloudfront
        text: Amazon CloudFront
        why: It delivers content that is served over HTTP, and cannot relay an application's own UDP voice traffic.
      - id: route53
        text: Amazon Route 53
        why: >-
          Latency routing would hand out separate addresses for each Region, and the calls would still cross the public
          internet.
      - id: api
        text: Amazon API Gateway
        why: The gateway accepts web API calls. It has no listener for a stream of UDP packets.
      - id: ga
        text: AWS Global Accelerator
        correct: true
        why: >-
          Its static IP addresses front all three Regions, and it carries UDP from the edge to the nearest healthy load
          balancer.
    quick_answer: Global Accelerator gives one set of static IP addresses to TCP or UDP endpoints in several Regions.
    explanation: >-
      AWS Global Accelerator provides static IP addresses that are announced from the AWS edge network. A caller's
      traffic enters that network nearby and is carried to a healthy endpoint, avoiding much of the public internet. If
      a Region fails, the traffic goes elsewhere while the addresses stay the same, so customers never have to edit
      their firewalls. Route 53 can also steer users to a healthy Region, but it does so by changing the address that
      they are given. CloudFront is for web content. UDP together with fixed global addresses indicates Global
      Accelerator.
    trap: Choosing CloudFront for every requirement that mentions performance for global users.
    sources:
      - title: "Global Accelerator: Components"
        url: https://docs.aws.amazon.com/global-accelerator/latest/dg/introduction-components.html
        checked: 2026-12-31
      - title: "Overview of AWS: Networking and content delivery"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
        checked: 2026-12-31
      - title: "CloudFront: What is Amazon CloudFront?"
        url: https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/Introduction.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: tenth-of-visitors-to-new-site
    title: Shifting some visitors from a data center to AWS
    type: single
    difficulty: hard
    stem: >-
      A company is moving its website from its own data center to AWS. As a trial, about 10% of visitors should reach
      the new site, and the rest should reach the old one, under the same name. Browsers must connect straight to the
      chosen site, with no AWS service relaying their requests. Which AWS service can divide the visitors?
    clues:
      - about 10% of visitors
      - connect straight to the chosen site
    options:
      - id: route53
        text: Amazon Route 53
        correct: true
        why: >-
          Weighted routing answers DNS queries with each site's address in the chosen proportion, and the browser then
          connects directly.
      - id: ga
        text: AWS Global Accelerator
        why: >-
          It has weights too, but it relays all traffic, and its endpoints are AWS resources such as load balancers and
          instances.
      - id: cloudfront
        text: Amazon CloudFront
        why: A data center can be an origin, yet every request would pass through an edge location on the way.
      - id: elb
        text: Elastic Load Balancing
        why: >-
          A load balancer receives each request and forwards it, which is the relaying that the company has ruled out.
    quick_answer: Route 53 weighted routing divides users through DNS, without handling their traffic.
    explanation: >-
      Amazon Route 53 translates a name into an IP address, and the address can belong to a server inside or outside
      AWS. With a weighted routing policy, the company creates a record for each site and gives them weights such as 10
      and 90. Route 53 then varies its answers in about that ratio. Its part ends there, since the browser makes its own
      connection to the address that it received. The other three services all sit in the path of the traffic. Raising
      the weight over time is a simple way to complete a gradual migration.
    trap: Believing that web requests flow through Route 53, or that it works only with AWS resources.
    sources:
      - title: "Route 53: Choosing a routing policy"
        url: https://docs.aws.amazon.com/Route53/latest/DeveloperGuide/routing-policy.html
        checked: 2026-12-31
      - title: "Overview of AWS: Networking and content delivery"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
        checked: 2026-12-31
      - title: "Global Accelerator: Components"
        url: https://docs.aws.amazon.com/global-accelerator/latest/dg/introduction-components.html
        checked: 2026-12-31
      - title: "CloudFront: What is Amazon CloudFront?"
        url: https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/Introduction.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: partners-call-shipping-rates
    title: Offering a backend to partner developers
    type: single
    difficulty: medium
    stem: >-
      A shipping company calculates prices in AWS Lambda functions. It wants partners' software to request prices over
      HTTPS. The company needs a managed entry point that authorizes callers, issues a key to each partner, and applies
      a request rate and monthly quota to each key. Which AWS service meets these requirements?
    clues:
      - issues a key to each partner
      - a request rate and monthly quota
    options:
      - id: cloudfront
        text: Amazon CloudFront
        why: It can speed up delivery of the responses, but it has no built-in plans that meter each partner's use.
      - id: elb
        text: Elastic Load Balancing
        why: >-
          An Application Load Balancer can invoke the functions, without issuing keys or counting requests against a
          quota.
      - id: api
        text: Amazon API Gateway
        correct: true
        why: >-
          It fronts the functions with an API, authorizes calls, and uses usage plans to tie throttling and quotas to
          each partner's key.
      - id: ga
        text: AWS Global Accelerator
        why: Connections are forwarded at the network level, so it knows nothing about which partner made which request.
    quick_answer: API Gateway publishes an API and manages who may call it, and how often.
    explanation: >-
      Amazon API Gateway is a managed service for creating, publishing and securing APIs. It receives each call, checks
      that the caller is authorized, and passes the request to a backend such as a Lambda function. For a REST API, the
      company can hand out API keys that identify partners, and attach those keys to usage plans with a target request
      rate and a quota. Several services can deliver an HTTPS request to a backend, so delivery alone does not decide
      the question. Managing the callers of an API is what sets API Gateway apart.
    trap: Treating a load balancer and an API gateway as equivalent because both accept HTTPS requests.
    sources:
      - title: "API Gateway: Usage plans and API keys"
        url: https://docs.aws.amazon.com/apigateway/latest/developerguide/api-gateway-api-usage-plans.html
        checked: 2026-12-31
      - title: "Overview of AWS: Networking and content delivery"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: new-brand-goes-online
    title: What Amazon Route 53 can do for a website
    type: multiple
    difficulty: medium
    stem: >-
      A company is preparing to launch a website for a new brand, with a primary deployment in one Region and a standby
      in another. The team is deciding which AWS service will handle each task. Which tasks can Amazon Route 53 perform?
      (Choose two.)
    clues:
      - a standby in another
      - Which tasks can Amazon Route 53 perform
    options:
      - id: cache
        text: Keep copies of the site's images near its visitors
        why: Caching web content at edge locations is done by CloudFront. A DNS service never sees the images.
      - id: register
        text: Register the name that the site will use
        correct: true
        why: Route 53 offers domain name registration, and configures DNS for the domains that are bought through it.
      - id: path
        text: Send visitors to different servers by URL path
        why: >-
          A DNS query contains only the host name, so routing by path needs something that reads requests, such as a
          load balancer.
      - id: backbone
        text: Carry visitors' connections over the AWS network
        why: >-
          Route 53 supplies an address and takes no further part. Global Accelerator and CloudFront are the ones that
          carry traffic.
      - id: failover
        text: Point visitors elsewhere when the site fails
        correct: true
        why: >-
          Health checks detect that the primary is down, and failover routing then answers lookups with the standby's
          address.
    quick_answer: Route 53 registers domain names and can fail over between sites by changing its DNS answers.
    explanation: >-
      Amazon Route 53 has three main functions: domain registration, DNS routing and health checking. The company can
      buy its domain there, create records that point to the primary deployment, and have the records point to the
      standby if a health check fails. All of this happens before a visitor's browser connects to anything. Route 53 is
      told the name that the visitor wants, but never the page, and it neither stores nor transports the site's content.
      A useful test is to ask whether a task can be done just by answering "which address?"
    trap: Reading "routing" in Route 53 as forwarding web requests.
    sources:
      - title: "Overview of AWS: Networking and content delivery"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
        checked: 2026-12-31
      - title: "Route 53: Choosing a routing policy"
        url: https://docs.aws.amazon.com/Route53/latest/DeveloperGuide/routing-policy.html
        checked: 2026-12-31
      - title: "CloudFront: What is Amazon CloudFront?"
        url: https://docs.aws.amazon.com/AmazonCloudFront/latest/DeveloperGuide/Introduction.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
