id: security-help-and-information
title: Finding security help and information
summary: >-
  AWS publishes security information in several places, sells other vendors' tools and takes reports of abuse. The need
  decides where to turn.
objectives:
  CLF-C02: ["2.4.3", "2.4.2", "4.3.5"]
lesson: |
  Not every security need is met by an AWS service. Sometimes you need information, another vendor's product, or someone
  at AWS to act.

  - The **AWS Security Center** is the security section of the AWS website. Start there to learn how AWS approaches
    security and protects its infrastructure.
  - **AWS Security Bulletins** are notices of newly found vulnerabilities. They say which services are affected and
    which updates apply. You can subscribe to them as an RSS feed.
  - The **AWS Security Blog** publishes posts that explain security techniques and walk through examples, such as how to
    write an IAM policy for a given purpose.
  - The **AWS Knowledge Center**, on AWS re:Post, holds AWS Support's answers to common questions. Look there when you
    have a specific error or a "How do I…?" problem.
  - **AWS Marketplace** is a curated catalog of **third-party** software, data and services. Security is one of its
    categories. Products come as machine images, software as a service or rules for AWS WAF, among other forms, and
    charges appear on your AWS bill.
  - The **AWS Trust and Safety** team takes reports of **abuse**, meaning AWS resources that are being used to harm
    others.

  | You want to | Go to |
  | --- | --- |
  | Get an overview of AWS security | Security Center |
  | Check a newly announced vulnerability | Security Bulletins |
  | Follow in-depth posts | Security Blog |
  | Fix a common problem | Knowledge Center |
  | Buy another vendor's tool | Marketplace |
  | Report misuse of AWS resources | Trust and Safety |

  A vulnerability and abuse are easily confused. A vulnerability is a flaw in software, and AWS tells you about it in a
  bulletin. Abuse is someone's behavior, and you tell AWS about it.
sources:
  - title: "CLF-C02 exam guide: Security and Compliance"
    url: https://docs.aws.amazon.com/aws-certification/latest/cloud-practitioner-02/cloud-practitioner-02-domain2.html
    checked: 2026-12-31
  - title: "Overview of AWS: Security and compliance"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/security-and-compliance.html
    checked: 2026-12-31
  - title: "Prescriptive Guidance: Monitor AWS security bulletins"
    url: >-
      https://docs.aws.amazon.com/prescriptive-guidance/latest/vulnerability-management/monitor-aws-security-bulletins.html
    checked: 2026-12-31
  - title: "IAM: Resources to learn more"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/resources.html
    checked: 2026-12-31
  - title: "AWS Support: Troubleshooting resources"
    url: https://docs.aws.amazon.com/awssupport/latest/user/troubleshooting.html
    checked: 2026-12-31
  - title: "What is AWS Marketplace?"
    url: https://docs.aws.amazon.com/marketplace/latest/buyerguide/what-is-marketplace.html
    checked: 2026-12-31
  - title: "CLF-C02 exam guide: Billing, Pricing, and Support"
    url: https://docs.aws.amazon.com/aws-certification/latest/cloud-practitioner-02/cloud-practitioner-02-domain4.html
    checked: 2026-12-31
  - title: "VPC: Infrastructure security"
    url: https://docs.aws.amazon.com/vpc/latest/userguide/infrastructure-security.html
    checked: 2026-12-31
  - title: "IAM: AWS account root user"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_root-user.html
    checked: 2026-12-31
questions:
  - id: fake-login-page-hosted-on-aws
    title: Responding to a phishing site that is hosted on AWS
    type: single
    difficulty: easy
    stem: >-
      A bank discovers a phishing website that imitates its sign-in page. The site runs on Amazon EC2 instances that
      belong to an unknown AWS customer. The bank's own systems are working normally. It wants to report this misuse
      to AWS. Where should the bank take its complaint?
    clues:
      - belong to an unknown AWS customer
      - wants to report this misuse to AWS
    options:
      - id: bulletins
        text: AWS Security Bulletins
        why: >-
          Bulletins are notices that AWS sends out about vulnerabilities, and are not a channel for complaints about a
          customer.
      - id: trust
        text: AWS Trust and Safety
        correct: true
        why: >-
          This team receives reports that AWS resources are being abused, as they are when someone hosts a phishing
          site.
      - id: srt
        text: AWS Shield Response Team
        why: >-
          These specialists help Shield Advanced subscribers during DDoS attacks, and the bank's systems are not being
          flooded.
      - id: knowledge
        text: AWS Knowledge Center
        why: Its articles answer common questions, and reading one tells AWS nothing about someone else's resources.
    quick_answer: Report abuse of AWS resources to the AWS Trust and Safety team.
    explanation: >-
      The bank cannot fix this problem in its own account, because the instances belong to someone else. Nor is anything
      wrong with Amazon EC2. A customer is using a working service for a harmful purpose, which AWS calls abuse. The AWS
      Trust and Safety team is where such reports go. The Shield Response Team also deals with hostile activity, but its
      job is to keep a subscriber's application available during a DDoS attack. When the source of the harm is another
      customer's AWS resources, think of Trust and Safety.
    trap: Assuming that every kind of attack goes to the team that handles DDoS events.
    sources:
      - title: "CLF-C02 exam guide: Billing, Pricing, and Support"
        url: >-
          https://docs.aws.amazon.com/aws-certification/latest/cloud-practitioner-02/cloud-practitioner-02-domain4.html
        checked: 2026-12-31
      - title: "AWS Shield Advanced capabilities and options"
        url: https://docs.aws.amazon.com/waf/latest/developerguide/ddos-advanced-summary-capabilities.html
        checked: 2026-12-31
      - title: "Prescriptive Guidance: Monitor AWS security bulletins"
        url: >-
          https://docs.aws.amazon.com/prescriptive-guidance/latest/vulnerability-management/monitor-aws-security-bulletins.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: same-vendor-firewall-in-the-cloud
    title: Obtaining third-party security software
    type: single
    difficulty: easy
    stem: >-
      A company uses a security vendor's firewall software in its data center and wants the same product on AWS. It
      wants to launch a preconfigured image and have the software charges appear on its AWS bill. Where should the
      company look?
    clues:
      - a security vendor's firewall software
      - charges appear on its AWS bill
    options:
      - id: center
        text: AWS Security Center
        why: This part of the AWS website explains cloud security, and is not where software is bought or launched.
      - id: prescriptive
        text: AWS Prescriptive Guidance
        why: >-
          Its patterns describe how to carry out a migration or deployment. They are publications, with no product to
          subscribe to.
      - id: market
        text: AWS Marketplace
        correct: true
        why: Vendors list preconfigured security software there, and AWS adds the charges to the buyer's regular bill.
      - id: license-manager
        text: AWS License Manager
        why: >-
          It counts and limits the use of licenses that a company has acquired, and is not a catalog of security
          vendors' images.
    quick_answer: AWS Marketplace sells third-party security products and bills them through AWS.
    explanation: >-
      Customers are not limited to the security services that AWS builds. AWS Marketplace is a curated catalog in
      which independent vendors sell their own products, and security is one of its categories. A product can be
      delivered as an Amazon Machine Image that the company launches in its account, or in other forms such as
      software as a service. The seller sets the price and terms, while AWS collects the payment on the usual bill.
      That lets a company keep a tool that its staff already know.
    trap: Expecting security products to be sold wherever AWS publishes security information.
    sources:
      - title: "What is AWS Marketplace?"
        url: https://docs.aws.amazon.com/marketplace/latest/buyerguide/what-is-marketplace.html
        checked: 2026-12-31
      - title: "Overview of AWS: Security and compliance"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/security-and-compliance.html
        checked: 2026-12-31
      - title: "AWS License Manager: What is AWS License Manager?"
        url: https://docs.aws.amazon.com/license-manager/latest/userguide/license-manager.html
        checked: 2026-12-31
      - title: "AWS Prescriptive Guidance: Patterns"
        url: https://docs.aws.amazon.com/prescriptive-guidance/latest/patterns/welcome.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: flaw-in-the-news-this-morning
    title: Checking whether a new vulnerability affects AWS
    type: single
    difficulty: medium
    stem: >-
      A serious flaw in a widely used software library was made public this morning. A company's engineer needs the
      official AWS notice of which services are affected and which updates apply. The engineer also wants a feed of only
      such notices. Which resource should the engineer use?
    clues:
      - official AWS notice of which services are affected
      - a feed of only such notices
    options:
      - id: bulletins
        text: AWS Security Bulletins
        correct: true
        why: >-
          AWS announces vulnerabilities there, with the affected services and applicable updates, and offers the notices
          as an RSS feed.
      - id: blog
        text: AWS Security Blog
        why: >-
          Its posts range over techniques and examples, so its feed is not a dedicated stream of vulnerability notices.
      - id: trust
        text: AWS Trust and Safety
        why: The team deals with people who misuse AWS resources, which is a different matter from a flaw in software.
      - id: knowledge
        text: AWS Knowledge Center
        why: >-
          The articles address problems that customers commonly run into, and are not the channel for announcing new
          vulnerabilities.
    quick_answer: AWS Security Bulletins announce vulnerabilities, affected services and updates.
    explanation: >-
      When a vulnerability becomes public, customers need to know quickly whether it touches the AWS services that they
      use and whether they have to act. AWS publishes that information as a security bulletin, in the security section
      of its website. AWS recommends checking the bulletins frequently, or subscribing to their feed and handling each
      one as part of vulnerability management. The Security Blog is also official and also about security, but it is
      reading matter on many subjects. For a specific new flaw, go to the bulletins.
    trap: Treating the blog and the bulletins as the same channel because both carry security news.
    sources:
      - title: "Prescriptive Guidance: Monitor AWS security bulletins"
        url: >-
          https://docs.aws.amazon.com/prescriptive-guidance/latest/vulnerability-management/monitor-aws-security-bulletins.html
        checked: 2026-12-31
      - title: "IAM: Resources to learn more"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/resources.html
        checked: 2026-12-31
      - title: "AWS Support: Troubleshooting resources"
        url: https://docs.aws.amazon.com/awssupport/latest/user/troubleshooting.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: access-denied-others-have-seen
    title: Finding a fix for a common permissions error
    type: single
    difficulty: medium
    stem: >-
      An administrator receives an Access Denied error after editing an Amazon S3 bucket policy. The administrator
      suspects that many customers have made the same mistake, and wants to read the troubleshooting steps that AWS
      Support gives for it. Which resource should the administrator use?
    clues:
      - many customers have made the same mistake
      - troubleshooting steps that AWS Support gives
    options:
      - id: trust
        text: AWS Trust and Safety
        why: This team takes reports of abuse, and a mistake in the company's own policy is not abuse.
      - id: bulletins
        text: AWS Security Bulletins
        why: A mistake in a customer's policy is not a vulnerability in AWS, so no bulletin would cover it.
      - id: center
        text: AWS Security Center
        why: >-
          It introduces how security works on AWS in general, whereas the administrator needs the fix for one error.
      - id: knowledge
        text: AWS Knowledge Center
        correct: true
        why: >-
          It collects AWS Support's answers to common troubleshooting questions, including bucket policies that deny
          access by mistake.
    quick_answer: The Knowledge Center holds AWS Support's answers to common questions.
    explanation: >-
      The AWS Knowledge Center is a library of articles, hosted on AWS re:Post, that give AWS Support's answers to
      common troubleshooting questions. Each takes one problem, such as a bucket policy that locks people out, and
      gives steps to resolve it. Its subjects range from billing to Amazon EC2, and include permissions and account
      protection. Use it when you have a specific symptom that others have probably met. The Security Center and the
      bulletins answer broader or more urgent questions.
    trap: Looking only at resources that have "Security" in their names.
    sources:
      - title: "AWS Support: Troubleshooting resources"
        url: https://docs.aws.amazon.com/awssupport/latest/user/troubleshooting.html
        checked: 2026-12-31
      - title: "IAM: AWS account root user"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_root-user.html
        checked: 2026-12-31
      - title: "Overview of AWS: Security and compliance"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/security-and-compliance.html
        checked: 2026-12-31
      - title: "AWS Billing: Getting help with your bills and payments"
        url: https://docs.aws.amazon.com/awsaccountbilling/latest/aboutv2/billing-get-answers.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: new-security-lead-reading-list
    title: Learning about security on AWS
    type: multiple
    difficulty: medium
    stem: >-
      A company's new security lead wants two things from AWS. The first is a starting page that explains how AWS
      approaches security and protects its infrastructure. The second is a continuing series of in-depth posts that walk
      through security techniques with examples. Which resources meet these needs? (Choose two.)
    clues:
      - explains how AWS approaches security
      - continuing series of in-depth posts
    options:
      - id: blog
        text: AWS Security Blog
        correct: true
        why: Its posts explain techniques at length, such as how to write IAM policies for a particular purpose.
      - id: bulletins
        text: AWS Security Bulletins
        why: Each is a notice about one vulnerability and its fix, which is neither an overview nor a tutorial.
      - id: knowledge
        text: AWS Knowledge Center
        why: People consult it for the answer to a particular support question, and it is not a series about security.
      - id: center
        text: AWS Security Center
        correct: true
        why: This section of the AWS website is the entry point for learning how AWS secures its cloud.
      - id: market
        text: AWS Marketplace
        why: The catalog describes products that other vendors sell, and does not teach AWS's own approach to security.
    quick_answer: Start at the Security Center, and follow the Security Blog for in-depth posts.
    explanation: >-
      AWS divides its security information by purpose. The Security Center is the front door, describing how AWS
      protects its infrastructure and leading on to further material. The Security Blog is something to follow over
      time, with posts that work through a technique or a design. Two other sources are for moments when something
      specific has happened: a bulletin when a vulnerability is announced, and a Knowledge Center article when an error
      needs fixing. A person who wants to learn the field, with no incident in hand, needs the first two.
    trap: Confusing sources for learning with sources for reacting to a particular problem.
    sources:
      - title: "Overview of AWS: Security and compliance"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/security-and-compliance.html
        checked: 2026-12-31
      - title: "IAM: Resources to learn more"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/resources.html
        checked: 2026-12-31
      - title: "CLF-C02 exam guide: Security and Compliance"
        url: >-
          https://docs.aws.amazon.com/aws-certification/latest/cloud-practitioner-02/cloud-practitioner-02-domain2.html
        checked: 2026-12-31
      - title: "Prescriptive Guidance: Monitor AWS security bulletins"
        url: >-
          https://docs.aws.amazon.com/prescriptive-guidance/latest/vulnerability-management/monitor-aws-security-bulletins.html
        checked: 2026-12-31
      - title: "VPC: Infrastructure security"
        url: https://docs.aws.amazon.com/vpc/latest/userguide/infrastructure-security.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
