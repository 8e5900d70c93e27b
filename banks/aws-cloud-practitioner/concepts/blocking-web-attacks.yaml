id: blocking-web-attacks
title: Choosing among AWS WAF, Shield and Firewall Manager
summary: >-
  Several AWS services defend internet-facing applications. The kind of attack, the help that is wanted and the number
  of accounts decide between them.
objectives:
  CLF-C02: ["2.4.1", "2.2.3"]
lesson: |
  Attacks on a website come in two broad kinds. Some hide harmful content in a request. **SQL injection** smuggles in
  database commands, and **cross-site scripting** smuggles in scripts. Others rely on volume: a **distributed denial of
  service (DDoS)** attack floods the site from many sources.

  - **AWS WAF** is a web application firewall. It examines HTTP and HTTPS requests to resources such as Amazon
    CloudFront distributions, Application Load Balancers and Amazon API Gateway REST APIs. Your rules allow, block or
    count requests by content, IP address, country or rate.
  - **AWS Shield Standard** defends against common DDoS attacks at the network and transport layers (layers 3 and 4).
    Every customer has it automatically, at no extra charge.
  - **AWS Shield Advanced** is a paid subscription. It adds DDoS mitigation at the application layer (layer 7), detailed
    attack reports, and credits for some charges caused by an attack. With a qualifying support plan, you can also call
    on the **Shield Response Team**.
  - **AWS Firewall Manager** applies protections, such as AWS WAF rules, Shield Advanced and security groups, across the
    accounts in AWS Organizations. It covers new accounts and resources as they appear.

  | Need | Service |
  | --- | --- |
  | Filter requests by what they contain or where they come from | AWS WAF |
  | Basic DDoS defense, free | Shield Standard |
  | DDoS experts and cost protection | Shield Advanced |
  | The same rules in every account | Firewall Manager |

  Despite its name, Firewall Manager inspects no traffic. It configures the services that do.

  Two other services are often offered beside these. **Amazon GuardDuty** detects suspicious activity, and **Amazon
  Inspector** scans for software vulnerabilities. Both report findings, and neither filters web requests.
sources:
  - title: "What are AWS WAF, AWS Shield Advanced and AWS Firewall Manager?"
    url: https://docs.aws.amazon.com/waf/latest/developerguide/what-is-aws-waf.html
    checked: 2026-12-31
  - title: "AWS Shield Standard overview"
    url: https://docs.aws.amazon.com/waf/latest/developerguide/ddos-standard-summary.html
    checked: 2026-12-31
  - title: "AWS Shield Advanced capabilities and options"
    url: https://docs.aws.amazon.com/waf/latest/developerguide/ddos-advanced-summary-capabilities.html
    checked: 2026-12-31
  - title: "AWS Firewall Manager"
    url: https://docs.aws.amazon.com/waf/latest/developerguide/fms-chapter.html
    checked: 2026-12-31
  - title: "Overview of AWS: Security, identity, and compliance services"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/security-services.html
    checked: 2026-12-31
questions:
  - id: database-commands-in-search-box
    title: Blocking SQL injection
    type: single
    difficulty: easy
    stem: >-
      A company runs an online store behind an Application Load Balancer. Attackers are typing SQL commands into the
      store's search box. The company wants these requests examined and rejected before they reach the application.
      Which AWS service should the company use?
    clues:
      - SQL commands
      - examined and rejected before they reach the application
    options:
      - id: standard
        text: AWS Shield Standard
        why: It counters floods at the network and transport layers, and does not read what a web request contains.
      - id: guardduty
        text: Amazon GuardDuty
        why: >-
          GuardDuty reports suspicious activity as findings, and does not stand between visitors and the load balancer.
      - id: inspector
        text: Amazon Inspector
        why: >-
          Inspector scans workloads for known software vulnerabilities, and has no means of rejecting a visitor's
          request.
      - id: waf
        text: AWS WAF
        correct: true
        why: >-
          Its rules inspect HTTP and HTTPS requests at the load balancer and can block those that carry malicious SQL.
    quick_answer: AWS WAF inspects web requests and blocks SQL injection.
    explanation: >-
      Typing database commands into a form, in the hope that the application will run them, is called SQL injection.
      Each request looks normal in size and rate, so only something that reads its content can catch it. AWS WAF is a
      web application firewall that does so. The company associates a set of rules with its load balancer, either
      writing its own or using managed rules, and matching requests are refused. The same service can block cross-site
      scripting. Services that detect threats or scan for flaws inform people, but do not filter requests.
    trap: Expecting a service that finds security problems to block attacks too.
    sources:
      - title: "What are AWS WAF, AWS Shield Advanced and AWS Firewall Manager?"
        url: https://docs.aws.amazon.com/waf/latest/developerguide/what-is-aws-waf.html
        checked: 2026-12-31
      - title: "AWS Shield Standard overview"
        url: https://docs.aws.amazon.com/waf/latest/developerguide/ddos-standard-summary.html
        checked: 2026-12-31
      - title: "Overview of AWS: Security, identity, and compliance services"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/security-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: charity-site-with-no-budget
    title: Protecting a website from common DDoS attacks
    type: single
    difficulty: easy
    stem: >-
      A charity is launching a website on AWS. It wants protection from the most common network and transport layer
      distributed denial of service (DDoS) attacks. It has no security budget and nobody to configure rules. Which AWS
      service meets these requirements?
    clues:
      - network and transport layer
      - no security budget
    options:
      - id: standard
        text: AWS Shield Standard
        correct: true
        why: >-
          Every AWS customer receives this defense against common network and transport layer attacks automatically, at
          no additional charge.
      - id: advanced
        text: AWS Shield Advanced
        why: The subscription carries an additional charge, and buys extras that the charity has not asked for.
      - id: waf
        text: AWS WAF
        why: It works on web requests at the application layer, and someone has to choose its rules.
      - id: manager
        text: AWS Firewall Manager
        why: >-
          Its purpose is to distribute other protections across many accounts, and it absorbs no attack traffic itself.
    quick_answer: Shield Standard is automatic and free for all AWS customers.
    explanation: >-
      A DDoS attack tries to make a site unavailable by overwhelming it with traffic. The most frequent kinds work at
      the network and transport layers, below the level of individual web requests. AWS Shield Standard detects and
      mitigates these for all customers, with nothing to buy or turn on, so the charity is already covered. Shield
      Advanced is worth considering for a prominent site or one that is attacked often, because it adds application
      layer defenses, expert help and cost protection. None of those is required here.
    trap: Assuming that DDoS protection always has to be bought and switched on.
    sources:
      - title: "AWS Shield Standard overview"
        url: https://docs.aws.amazon.com/waf/latest/developerguide/ddos-standard-summary.html
        checked: 2026-12-31
      - title: "What are AWS WAF, AWS Shield Advanced and AWS Firewall Manager?"
        url: https://docs.aws.amazon.com/waf/latest/developerguide/what-is-aws-waf.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: ticket-seller-bill-after-flood
    title: Getting expert help and credits after a DDoS attack
    type: single
    difficulty: medium
    stem: >-
      A ticket seller with AWS Enterprise Support is often hit by distributed denial of service (DDoS) attacks. It wants
      AWS specialists to help during an attack. It also wants to request credits when an attack causes its AWS bill to
      spike. Which AWS service meets these requirements?
    clues:
      - AWS specialists to help during an attack
      - request credits
    options:
      - id: waf
        text: AWS WAF
        why: Rules can slow a flood of web requests, but they come with neither a response team nor credits.
      - id: advanced
        text: AWS Shield Advanced
        correct: true
        why: >-
          Subscribers can contact the Shield Response Team during an attack and request service credits for resulting
          spikes in charges.
      - id: manager
        text: AWS Firewall Manager
        why: >-
          It can roll protections out to many accounts, but the specialists and credits belong to a separate
          subscription.
      - id: standard
        text: AWS Shield Standard
        why: >-
          The free tier of Shield mitigates common attacks automatically, and includes no response team or cost
          protection.
    quick_answer: Shield Advanced adds the Shield Response Team and DDoS cost protection.
    explanation: >-
      Both tiers of AWS Shield mitigate DDoS attacks, so the extras decide. Shield Advanced is a paid subscription for
      applications that are likely targets. It gives access to the Shield Response Team, provided that the customer also
      has a qualifying support plan, as this one does. It also offers cost protection: if an attack on a protected
      resource drives up usage, the customer can ask for service credits. Detailed attack reports and automatic
      application layer mitigation are included too. Experts or credits in a DDoS scenario point to the paid tier.
    trap: Thinking that a premium support plan alone brings the benefits of a DDoS subscription.
    sources:
      - title: "AWS Shield Advanced capabilities and options"
        url: https://docs.aws.amazon.com/waf/latest/developerguide/ddos-advanced-summary-capabilities.html
        checked: 2026-12-31
      - title: "AWS Shield Standard overview"
        url: https://docs.aws.amazon.com/waf/latest/developerguide/ddos-standard-summary.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: same-rules-in-sixty-accounts
    title: Enforcing web filtering rules across accounts
    type: single
    difficulty: medium
    stem: >-
      A company has 60 accounts in AWS Organizations. Its security team has written rules that block cross-site
      scripting. The rules must be applied automatically to every Application Load Balancer, including those in accounts
      that are created later. Which AWS service will apply the rules with the LEAST operational overhead?
    clues:
      - 60 accounts in AWS Organizations
      - including those in accounts that are created later
    options:
      - id: advanced
        text: AWS Shield Advanced
        why: >-
          This subscription strengthens DDoS defense for protected resources, and does not copy a team's rules to other
          accounts.
      - id: waf
        text: AWS WAF
        why: >-
          It evaluates the rules, but on its own would need to be set up again for each new account and load balancer.
      - id: manager
        text: AWS Firewall Manager
        correct: true
        why: >-
          One policy deploys the rules throughout the organization and extends them to new accounts and resources as
          they appear.
      - id: guardduty
        text: Amazon GuardDuty
        why: Although it can be enabled across an organization, it detects threats and does not deploy filtering rules.
    quick_answer: Firewall Manager applies the same protections across an organization, including new accounts.
    explanation: >-
      The rules themselves are AWS WAF rules, and the team already has them. What remains is administration: getting
      them onto every load balancer in 60 accounts, and keeping up as more are added. AWS Firewall Manager does that.
      The team defines a policy once and states which accounts and resource types it covers. The service then applies
      the protection wherever it finds a match. It can manage Shield Advanced and security groups in the same way.
      Choose it when the difficulty is consistency across accounts, and not how to recognize an attack.
    trap: Stopping at the name of the attack, when the question is about managing rules at scale.
    sources:
      - title: "AWS Firewall Manager"
        url: https://docs.aws.amazon.com/waf/latest/developerguide/fms-chapter.html
        checked: 2026-12-31
      - title: "What are AWS WAF, AWS Shield Advanced and AWS Firewall Manager?"
        url: https://docs.aws.amazon.com/waf/latest/developerguide/what-is-aws-waf.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: scrapers-hit-the-price-page
    title: Limiting how often a client can request a page
    type: single
    difficulty: hard
    stem: >-
      A company serves one website through Amazon CloudFront from a single AWS account. A few clients request the price
      list thousands of times an hour to copy it. The site remains available. The company wants to block any client that
      exceeds a request limit of its choosing. Which AWS service will do this MOST cost-effectively?
    clues:
      - single AWS account
      - The site remains available
      - a request limit of its choosing
    options:
      - id: waf
        text: AWS WAF
        correct: true
        why: A rule can match requests for the page and block clients that go over a rate that the company sets.
      - id: standard
        text: AWS Shield Standard
        why: It costs nothing, but has no rules for customers to set and does not count requests for a page.
      - id: manager
        text: AWS Firewall Manager
        why: >-
          With one site in one account there is nothing to coordinate, and the blocking would still be done by another
          service.
      - id: advanced
        text: AWS Shield Advanced
        why: >-
          The company would pay for a DDoS subscription and still set its limit with a rule that is available without
          one.
    quick_answer: An AWS WAF rule can block clients that exceed a request rate.
    explanation: >-
      A high volume of requests suggests AWS Shield, but these clients are not overwhelming the network. They send valid
      web requests, and the company wants to apply its own limit to them. AWS WAF rules can match on properties of a
      request and block the sender when matching requests exceed a set number in a period. That is known as a rate-based
      rule. Shield Advanced relies on AWS WAF for its application layer protections, so subscribing would add cost
      without being needed for this one rule.
    trap: Treating every case of too many requests as a DDoS attack that calls for Shield.
    sources:
      - title: "What are AWS WAF, AWS Shield Advanced and AWS Firewall Manager?"
        url: https://docs.aws.amazon.com/waf/latest/developerguide/what-is-aws-waf.html
        checked: 2026-12-31
      - title: "AWS Shield Advanced capabilities and options"
        url: https://docs.aws.amazon.com/waf/latest/developerguide/ddos-advanced-summary-capabilities.html
        checked: 2026-12-31
      - title: "AWS Shield Standard overview"
        url: https://docs.aws.amazon.com/waf/latest/developerguide/ddos-standard-summary.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
