id: support-plan-choice
title: Choosing an AWS Support plan
summary: >-
  Basic Support, Business Support+, Enterprise Support and Unified Operations differ in access to engineers, response
  times and designated experts.
objectives:
  CLF-C02: ["4.3.3", "3.8.3"]
lesson: |
  AWS has four support plans. Find the most demanding requirement, and choose the lowest plan that includes it.

  - **Basic Support** comes with every account. It covers account and billing questions, requests to raise **service
    quotas** (limits on resources), documentation, forums and the AWS Health Dashboard. It includes a limited set of
    AWS Trusted Advisor checks, and no technical support cases.
  - **AWS Business Support+** adds technical cases, with engineers available 24/7 by phone, web and chat. It also
    brings all Trusted Advisor checks, the AWS Support and AWS Health APIs, and help with common third-party software.
  - **AWS Enterprise Support** adds a designated **Technical Account Manager (TAM)**, an adviser who knows your
    environment. It also includes strategic business reviews and AWS Security Incident Response.
  - **AWS Unified Operations** is for the most critical workloads. It adds designated **Domain Specialist Engineers**,
    24/7 monitoring, and runbooks written for your workloads.

  | Plan | Technical cases | First response when a business-critical system is down | Designated TAM |
  | --- | --- | --- | --- |
  | Basic | No | Not offered | No |
  | Business Support+ | Yes | Under 30 minutes | No |
  | Enterprise | Yes | Under 15 minutes | Yes |
  | Unified Operations | Yes | 5 minutes | Yes |

  These times are targets for a first response, not for a fix. Cases are opened in the **AWS Support Center**.

  Older study material lists Developer, Business and Enterprise On-Ramp plans. AWS set January 1, 2027 as their end
  date outside AWS GovCloud (US), and the exam guide no longer names them.
sources:
  - title: "AWS Support: AWS Support plans"
    url: https://docs.aws.amazon.com/awssupport/latest/user/aws-support-plans.html
    checked: 2026-12-31
  - title: "AWS Support: Case management"
    url: https://docs.aws.amazon.com/awssupport/latest/user/case-management.html
    checked: 2026-12-31
  - title: "AWS Support: What is AWS Unified Operations"
    url: https://docs.aws.amazon.com/awssupport/latest/user/unified-operations-intro.html
    checked: 2026-12-31
  - title: "AWS Support: AWS Trusted Advisor"
    url: https://docs.aws.amazon.com/awssupport/latest/user/trusted-advisor.html
    checked: 2026-12-31
  - title: "AWS Health: What is AWS Health?"
    url: https://docs.aws.amazon.com/health/latest/ug/what-is-aws-health.html
    checked: 2026-12-31
questions:
  - id: invoice-queries-and-quota-raises
    title: Support for billing questions and quota increases
    type: single
    difficulty: medium
    stem: >-
      A startup's engineers solve their own technical problems. The startup needs one-on-one answers from AWS about
      its invoices, and it must be able to request service quota increases at any hour. Which AWS Support plan meets
      these needs at the LOWEST cost?
    clues:
      - solve their own technical problems
      - about its invoices
      - request service quota increases
    options:
      - id: business
        text: AWS Business Support+
        why: Its fee buys technical help from engineers, which the startup has said that it can do without.
      - id: basic
        text: Basic Support
        correct: true
        why: Account and billing cases and quota requests are open to every AWS customer, with no paid plan.
      - id: enterprise
        text: AWS Enterprise Support
        why: A Technical Account Manager is not needed to ask about an invoice or raise a quota.
      - id: unified
        text: AWS Unified Operations
        why: Designated specialists and workload monitoring go far beyond these two administrative needs.
    quick_answer: Basic Support already includes billing help and service quota requests.
    explanation: >-
      AWS Support has three types of case: account and billing, service limit increase, and technical. The first two
      are available to all customers under Basic Support, which comes with the account. Only technical cases require a
      paid plan. The words "one-on-one" and "at any hour" may suggest a premium service, but the subject of the
      request is what matters. This startup asks about invoices and quotas, so it has no reason to upgrade. It would
      need Business Support+ if it wanted an engineer to investigate a technical problem.
    trap: Believing that any personal response from AWS requires a paid support plan.
    sources:
      - title: "AWS Support: AWS Support plans"
        url: https://docs.aws.amazon.com/awssupport/latest/user/aws-support-plans.html
        checked: 2026-12-31
      - title: "AWS Support: Case management"
        url: https://docs.aws.amazon.com/awssupport/latest/user/case-management.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: night-call-to-an-engineer
    title: Support for a first production workload
    type: single
    difficulty: easy
    stem: >-
      A company is launching its first production application on AWS. It needs to reach AWS engineers by phone 24/7
      about technical problems, and wants a first response within 30 minutes if a business-critical system is down.
      Which AWS Support plan meets these needs at the LOWEST cost?
    clues:
      - by phone 24/7 about technical problems
      - within 30 minutes
    options:
      - id: enterprise
        text: AWS Enterprise Support
        why: It satisfies both needs, at a higher price that pays for a faster response and a designated adviser.
      - id: basic
        text: Basic Support
        why: Technical support cases cannot be opened on this plan, by phone or by any other channel.
      - id: unified
        text: AWS Unified Operations
        why: A 5-minute response and a designated team are much more than the company has asked to buy.
      - id: business
        text: AWS Business Support+
        correct: true
        why: >-
          This is the lowest plan with 24/7 access to engineers, and its target for critical cases is under 30
          minutes.
    quick_answer: Business Support+ is the least costly plan with 24/7 technical support.
    explanation: >-
      AWS Business Support+ is the first paid step above Basic Support. It allows an unlimited number of technical
      cases and gives access to Cloud Support Engineers by phone, web and chat at all hours. For the highest severity,
      a business-critical system that is down, the target for a first response is less than 30 minutes. Enterprise
      Support shortens that to 15 minutes and Unified Operations to 5. Both would work here, but the question asks for
      the lowest cost, and nothing in the scenario needs their extra features.
    trap: Assuming that round-the-clock help for critical outages begins with Enterprise Support.
    sources:
      - title: "AWS Support: AWS Support plans"
        url: https://docs.aws.amazon.com/awssupport/latest/user/aws-support-plans.html
        checked: 2026-12-31
      - title: "AWS Support: Case management"
        url: https://docs.aws.amazon.com/awssupport/latest/user/case-management.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: named-adviser-and-reviews
    title: Support with a designated adviser
    type: single
    difficulty: easy
    stem: >-
      A retailer wants a designated Technical Account Manager (TAM) who knows its AWS environment, as well as
      strategic business reviews with AWS experts. Its own staff will continue to monitor its workloads. Which AWS
      Support plan meets these needs at the LOWEST cost?
    clues:
      - designated Technical Account Manager (TAM)
      - Its own staff will continue to monitor
    options:
      - id: enterprise
        text: AWS Enterprise Support
        correct: true
        why: A designated TAM and strategic business reviews are both among the benefits that begin with this plan.
      - id: unified
        text: AWS Unified Operations
        why: >-
          A TAM is included, along with monitoring and specialist engineers that the retailer would pay for
          unnecessarily.
      - id: business
        text: AWS Business Support+
        why: Engineers respond to individual cases, but no account manager is designated for the customer.
      - id: basic
        text: Basic Support
        why: Personal help is limited to account, billing and quota matters, with no technical adviser.
    quick_answer: Enterprise Support is the lowest plan with a designated Technical Account Manager.
    explanation: >-
      A Technical Account Manager is a continuing contact at AWS who learns a customer's environment and advises on
      it. That differs from case-based support, in which an available engineer works on one problem. AWS Enterprise
      Support includes everything in Business Support+ and adds the designated TAM, strategic business reviews, and a
      15-minute response target for critical cases. Unified Operations also has a TAM, so the title alone does not
      identify one plan. With no need for AWS to monitor workloads or supply designated specialists, Enterprise
      Support is sufficient.
    trap: Selecting the highest plan because a designated adviser sounds like a top-tier feature.
    sources:
      - title: "AWS Support: AWS Support plans"
        url: https://docs.aws.amazon.com/awssupport/latest/user/aws-support-plans.html
        checked: 2026-12-31
      - title: "AWS Support: Case management"
        url: https://docs.aws.amazon.com/awssupport/latest/user/case-management.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: payments-need-designated-specialists
    title: Support for a mission-critical payment system
    type: single
    difficulty: medium
    stem: >-
      A payment processor wants AWS to monitor its most important workload 24/7 and respond to critical incidents
      within 5 minutes. It also wants designated specialist engineers who know the workload's design. Which AWS
      Support plan meets these needs at the LOWEST cost?
    clues:
      - within 5 minutes
      - designated specialist engineers
    options:
      - id: business
        text: AWS Business Support+
        why: Critical cases have a 30-minute target, and the engineers are not designated to one customer.
      - id: enterprise
        text: AWS Enterprise Support
        why: The plan's own target is 15 minutes, and its designated contact is a Technical Account Manager.
      - id: unified
        text: AWS Unified Operations
        correct: true
        why: >-
          It combines continuous monitoring, a 5-minute response to critical incidents, and designated Domain
          Specialist Engineers.
      - id: basic
        text: Basic Support
        why: No technical case can be opened, so there is no incident response target at all.
    quick_answer: Unified Operations provides the 5-minute response and designated specialist engineers.
    explanation: >-
      AWS Unified Operations is the highest support plan, intended for workloads where minutes of downtime matter. AWS
      monitors security and performance around the clock, and an Incident Management Engineer responds to a critical
      incident in 5 minutes. Domain Specialist Engineers work alongside the Technical Account Manager and know the
      customer's applications. Enterprise Support is the runner-up, but it has a 15-minute target and does not include
      those designated specialists. A request for the lowest cost does not make a cheaper plan correct when that plan
      misses a requirement.
    trap: Remembering Enterprise Support as the highest plan that AWS offers.
    sources:
      - title: "AWS Support: AWS Support plans"
        url: https://docs.aws.amazon.com/awssupport/latest/user/aws-support-plans.html
        checked: 2026-12-31
      - title: "AWS Support: Case management"
        url: https://docs.aws.amazon.com/awssupport/latest/user/case-management.html
        checked: 2026-12-31
      - title: "AWS Support: What is AWS Unified Operations"
        url: https://docs.aws.amazon.com/awssupport/latest/user/unified-operations-intro.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: what-the-first-upgrade-adds
    title: What an upgrade from Basic Support adds
    type: multiple
    difficulty: hard
    stem: >-
      A company is comparing its current Basic Support plan with AWS Business Support+. To justify the monthly fee,
      the IT manager must list benefits that the company does not have today and would receive after upgrading. Which
      benefits belong on the list? (Choose two.)
    clues:
      - does not have today
      - would receive after upgrading
    options:
      - id: dashboard
        text: Account events in the AWS Health Dashboard
        why: Every customer can already use this dashboard, at no additional cost and with no setup.
      - id: advisor
        text: Cost optimization checks in AWS Trusted Advisor
        correct: true
        why: >-
          Basic Support has only service limit checks and selected security and fault tolerance checks. The upgrade
          unlocks the rest.
      - id: reviews
        text: Strategic business reviews with AWS experts
        why: These reviews begin with Enterprise Support, one level above the plan under consideration.
      - id: incident
        text: AWS Security Incident Response at no added cost
        why: The company would have to move up to Enterprise Support to have this service included.
      - id: third-party
        text: Help with common third-party software
        correct: true
        why: >-
          Business Support+ covers EC2 operating systems and popular third-party components, for which Basic Support
          offers no cases.
    quick_answer: Business Support+ adds the full set of Trusted Advisor checks and third-party software support.
    explanation: >-
      A benefit belongs on this list only if it is absent from Basic Support and present in Business Support+. The
      full set of AWS Trusted Advisor checks, including those for cost optimization, passes that test. So does help
      with operating systems and common third-party software on AWS. The AWS Health Dashboard fails because all
      customers have it, although the AWS Health API does need a paid plan. Strategic business reviews and included
      access to AWS Security Incident Response fail for the opposite reason: they start at Enterprise Support.
    trap: Thinking that every Trusted Advisor check is free because some of them are.
    sources:
      - title: "AWS Support: AWS Support plans"
        url: https://docs.aws.amazon.com/awssupport/latest/user/aws-support-plans.html
        checked: 2026-12-31
      - title: "AWS Support: AWS Trusted Advisor"
        url: https://docs.aws.amazon.com/awssupport/latest/user/trusted-advisor.html
        checked: 2026-12-31
      - title: "AWS Health: What is AWS Health?"
        url: https://docs.aws.amazon.com/health/latest/ug/what-is-aws-health.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
