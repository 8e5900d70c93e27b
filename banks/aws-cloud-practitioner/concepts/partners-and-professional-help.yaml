id: partners-and-professional-help
title: AWS Partners, AWS Marketplace and expert help
summary: >-
  Software vendors sell products through AWS Marketplace, system integrators deliver projects, and AWS has its own
  architects and consultants. Partners gain benefits by joining the AWS Partner Network.
objectives:
  CLF-C02: ["4.3.6", "4.3.7", "4.3.8", "4.3.9"]
lesson: |
  A company that needs help can buy a product or bring in people, and those people can work for AWS or for a partner.

  | Who | Part of AWS? | What they supply |
  | --- | --- | --- |
  | **Independent software vendor (ISV)** | No | A software product |
  | **System integrator (SI)** | No | Project work, such as migrating and connecting systems |
  | **AWS solutions architect** | Yes | Advice on designs and services |
  | **AWS Professional Services** | Yes | Consulting help with implementing a solution |

  ### The AWS Partner Network

  The **AWS Partner Network (APN)** is the community of companies that build, market and sell offerings on AWS.
  Joining costs nothing. Benefits include partner training and certification, partner events, and discounts for those
  who qualify through programs such as reselling. Partners manage the relationship in **AWS Partner Central**.

  ### AWS Marketplace

  **AWS Marketplace** is a curated catalog of third-party software, data and services. It also helps a buyer to
  control those purchases.

  - **Cost management.** Charges appear on the AWS bill. Pricing can be hourly, monthly or by contract, and a
    **private offer** carries a price and terms that were negotiated with the seller.
  - **Governance.** **Private Marketplace** limits an organization's users to buying products that administrators have
    approved.
  - **Entitlement.** An entitlement is the right to use a product. For many product types, one account can subscribe
    and share the license with others in its organization through **AWS License Manager**.

  Private offers and Private Marketplace sound alike. The first changes what you pay, and the second changes what your
  users may buy.
sources:
  - title: "AWS Partner Central: Becoming an AWS Partner"
    url: https://docs.aws.amazon.com/partner-central/latest/getting-started/becoming.html
    checked: 2026-12-31
  - title: "AWS Partner Central: Channel Management"
    url: https://docs.aws.amazon.com/partner-central/latest/getting-started/channel-management.html
    checked: 2026-12-31
  - title: "SAP on AWS: Overview, including types of partner services"
    url: https://docs.aws.amazon.com/sap/latest/general/overview-sap-on-aws.html
    checked: 2026-12-31
  - title: "AWS Marketplace: What is AWS Marketplace?"
    url: https://docs.aws.amazon.com/marketplace/latest/buyerguide/what-is-marketplace.html
    checked: 2026-12-31
  - title: "AWS Marketplace: Private Marketplace"
    url: https://docs.aws.amazon.com/marketplace/latest/buyerguide/private-marketplace-current.html
    checked: 2026-12-31
  - title: "AWS Marketplace: Private offers"
    url: https://docs.aws.amazon.com/marketplace/latest/buyerguide/buyer-private-offers.html
    checked: 2026-12-31
  - title: "AWS Marketplace: Sharing product subscriptions"
    url: https://docs.aws.amazon.com/marketplace/latest/buyerguide/organizations-sharing.html
    checked: 2026-12-31
  - title: "Performance Efficiency Pillar (archived): Use guidance from AWS or a partner"
    url: "https://docs.aws.amazon.com/wellarchitected/latest/performance-efficiency-pillar/\
      perf_architecture_guidance_architecture_patterns_best_practices.html"
    checked: 2026-12-31
  - title: "CLF-C02 exam guide: Billing, Pricing, and Support"
    url: https://docs.aws.amazon.com/aws-certification/latest/cloud-practitioner-02/cloud-practitioner-02-domain4.html
    checked: 2026-12-31
  - title: "Prescriptive Guidance: Creating a directional business case"
    url: https://docs.aws.amazon.com/prescriptive-guidance/latest/application-portfolio-assessment-guide/directional-business-case.html
    checked: 2026-12-31
questions:
  - id: third-party-monitoring-on-one-bill
    title: Buying third-party software for AWS
    type: single
    difficulty: easy
    stem: >-
      A company wants to compare database monitoring products from several independent software vendors, launch one
      that is already configured, and have the vendor's fees appear on its AWS bill. Where should the company go to do
      this?
    clues:
      - from several independent software vendors
      - fees appear on its AWS bill
    options:
      - id: central
        text: AWS Partner Central
        why: >-
          It serves the selling side, as the place where partners manage their own relationship with AWS.
      - id: catalog
        text: AWS Service Catalog
        why: >-
          It presents products that a company's own administrators have prepared, and is not where vendors compete for
          sales.
      - id: marketplace
        text: AWS Marketplace
        correct: true
        why: >-
          Vendors list ready-to-launch software in this catalog, and AWS collects their charges through the customer's
          bill.
      - id: license
        text: AWS License Manager
        why: Licenses that a company already holds are tracked and shared there, after the purchase has been made.
    quick_answer: AWS Marketplace sells third-party software and adds the charges to the AWS bill.
    explanation: >-
      AWS Marketplace is a curated catalog in which customers find, buy and deploy third-party software, data and
      services. Many sellers are independent software vendors, which are companies that develop their own products.
      Those products come in forms such as machine images and software as a service, with pricing that ranges from
      free trials and hourly rates to multiyear contracts. The seller sets the price, and AWS handles the billing and
      pays the seller. The buyer therefore avoids a separate payment process and sees software costs beside its other
      AWS spending.
    trap: Confusing the place where partners work with AWS and the place where customers buy from them.
    sources:
      - title: "AWS Marketplace: What is AWS Marketplace?"
        url: https://docs.aws.amazon.com/marketplace/latest/buyerguide/what-is-marketplace.html
        checked: 2026-12-31
      - title: "AWS Partner Central: What is AWS Partner Central?"
        url: https://docs.aws.amazon.com/partner-central/latest/getting-started/what-is-partner-central.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: outside-firm-to-run-migration
    title: Hiring help for a migration project
    type: single
    difficulty: easy
    stem: >-
      A manufacturer wants to hire a firm that is independent of AWS to migrate its existing business applications and
      connect them to its factory systems. The manufacturer does not want to buy another software product. Which
      source of help fits this need?
    clues:
      - a firm that is independent of AWS
      - does not want to buy another software product
    options:
      - id: integrator
        text: A system integrator
        correct: true
        why: >-
          This kind of AWS Partner is an outside firm that performs migration and integration projects for customers.
      - id: proserve
        text: AWS Professional Services
        why: >-
          Its consultants help with such projects, but they are part of AWS and the manufacturer wants an outside
          firm.
      - id: vendor
        text: An independent software vendor
        why: An ISV's business is selling its own product, and the manufacturer has ruled out buying one.
      - id: architect
        text: An AWS solutions architect
        why: An architect at AWS advises on the design, and is not an outside firm that performs the move.
    quick_answer: A system integrator is a partner that carries out migration and integration work.
    explanation: >-
      The AWS Partner Network includes companies that sell services and companies that sell software. A system
      integrator belongs to the first group. Its staff assess a customer's systems, move them, and make them work
      together. An independent software vendor belongs to the second group, and offers a product that many customers
      use. AWS Professional Services can also help to implement a solution, so the kind of work does not settle this
      question alone. The manufacturer wants both project work and a provider outside AWS, and that combination
      describes a system integrator.
    trap: Choosing an independent software vendor because the provider must be independent.
    sources:
      - title: "SAP on AWS: Overview, including types of partner services"
        url: https://docs.aws.amazon.com/sap/latest/general/overview-sap-on-aws.html
        checked: 2026-12-31
      - title: "CLF-C02 exam guide: Billing, Pricing, and Support"
        url: "https://docs.aws.amazon.com/aws-certification/latest/cloud-practitioner-02/\
          cloud-practitioner-02-domain4.html"
        checked: 2026-12-31
      - title: "Prescriptive Guidance: Creating a directional business case"
        url: https://docs.aws.amazon.com/prescriptive-guidance/latest/application-portfolio-assessment-guide/directional-business-case.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: consultancy-wants-to-grow
    title: Building a business around AWS
    type: single
    difficulty: medium
    stem: >-
      A small consulting firm wants to start delivering AWS projects for clients. It wants training and events that
      are designed for such firms, help with marketing its services, and a path to qualify for discounts when it
      resells AWS. What should the firm do first?
    clues:
      - delivering AWS projects for clients
      - help with marketing its services
      - when it resells AWS
    options:
      - id: support
        text: Subscribe to AWS Enterprise Support.
        why: The plan supports a customer's own workloads, and brings no marketing help or reseller status.
      - id: proserve
        text: Engage AWS Professional Services.
        why: That would make the firm a client of AWS consultants, without opening any program for its own business.
      - id: organization
        text: Set up AWS Organizations.
        why: Consolidated billing can lower usage rates, but it includes no training, events or marketing resources.
      - id: apn
        text: Join the AWS Partner Network.
        correct: true
        why: >-
          Membership opens partner training, events and marketing resources, and is the route to programs for
          resellers.
    quick_answer: Joining the AWS Partner Network gives access to partner training, events and programs.
    explanation: >-
      The AWS Partner Network (APN) is for companies that build, market and sell offerings based on AWS. There is no
      cost to join, and members can use training and other resources to develop their practice. Further benefits
      depend on the programs for which a partner qualifies. For example, authorized resellers can qualify for
      discounts through the channel programs. Partners manage their relationship with AWS in AWS Partner Central. The
      other choices are things that a customer does for its own use of AWS, whereas this firm wants to serve other
      customers.
    trap: Looking for partner benefits in a support plan or a billing feature.
    sources:
      - title: "AWS Partner Central: Becoming an AWS Partner"
        url: https://docs.aws.amazon.com/partner-central/latest/getting-started/becoming.html
        checked: 2026-12-31
      - title: "AWS Partner Central: What is AWS Partner Central?"
        url: https://docs.aws.amazon.com/partner-central/latest/getting-started/what-is-partner-central.html
        checked: 2026-12-31
      - title: "AWS Partner Central: Channel Management"
        url: https://docs.aws.amazon.com/partner-central/latest/getting-started/channel-management.html
        checked: 2026-12-31
      - title: "CLF-C02 exam guide: Billing, Pricing, and Support"
        url: "https://docs.aws.amazon.com/aws-certification/latest/cloud-practitioner-02/\
          cloud-practitioner-02-domain4.html"
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: one-subscription-for-forty-accounts
    title: Using purchased software in many accounts
    type: single
    difficulty: medium
    stem: >-
      A company's procurement account has subscribed to a vendor's machine image in AWS Marketplace. Teams in the
      other 40 accounts of its organization need to launch the product. The company does not want each account to take
      out its own subscription. Which capability meets these requirements?
    clues:
      - need to launch the product
      - does not want each account to take out its own subscription
    options:
      - id: offer
        text: Private offers
        why: An offer sets a negotiated price and terms for a purchase, and this purchase has already been made.
      - id: private
        text: Private Marketplace
        why: >-
          Adding the product to an approved catalog would permit the accounts to subscribe, without giving them the
          existing license.
      - id: sharing
        text: License sharing
        correct: true
        why: >-
          The account that subscribed can grant its license to other accounts in the organization through AWS License
          Manager.
      - id: billing
        text: Consolidated billing
        why: >-
          Charges from all of the accounts reach one bill, but paying together gives no account the right to use
          another's software.
    quick_answer: One account can share its AWS Marketplace license with the rest of its organization.
    explanation: >-
      Subscribing to a product in AWS Marketplace gives the buyer's account a license, and the right to use the
      product is called an entitlement. For machine images, containers and several other product types, that account
      can share the license with others in its organization by using AWS License Manager. Procurement then deals with
      the vendor once. The other capabilities solve neighboring problems. Private Marketplace governs which products
      users may buy, a private offer changes the price and terms, and consolidated billing collects the charges.
      Approval to buy a product is different from holding the right to run it.
    trap: Assuming that approving a product for an organization also licenses every account to use it.
    sources:
      - title: "AWS Marketplace: Sharing product subscriptions"
        url: https://docs.aws.amazon.com/marketplace/latest/buyerguide/organizations-sharing.html
        checked: 2026-12-31
      - title: "AWS Marketplace: Private Marketplace"
        url: https://docs.aws.amazon.com/marketplace/latest/buyerguide/private-marketplace-current.html
        checked: 2026-12-31
      - title: "AWS Marketplace: Private offers"
        url: https://docs.aws.amazon.com/marketplace/latest/buyerguide/buyer-private-offers.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: guidance-from-aws-staff-only
    title: Getting design and implementation help
    type: multiple
    difficulty: medium
    stem: >-
      A company is planning a new data platform. It wants advice on the architecture, followed by consulting help
      while it implements the design. Its procurement rules allow it to work only with AWS's own staff on this
      project. Which sources of help should the company use? (Choose two.)
    clues:
      - advice on the architecture
      - consulting help while it implements
      - only with AWS's own staff
    options:
      - id: integrator
        text: An AWS Partner system integrator
        why: The skills would fit, but a partner is a separate company and the procurement rules exclude it.
      - id: architect
        text: An AWS solutions architect
        correct: true
        why: Solutions architects work for AWS and guide customers in choosing services and shaping a design.
      - id: vendor
        text: An AWS Partner software vendor
        why: A vendor is outside AWS, and what it supplies is a product of its own.
      - id: safety
        text: The AWS Trust and Safety team
        why: >-
          This team is the contact for reporting abuse of AWS resources, which is unrelated to designing a platform.
      - id: proserve
        text: The AWS Professional Services team
        correct: true
        why: This is AWS's own consulting organization, which helps customers to implement solutions.
    quick_answer: AWS solutions architects and AWS Professional Services are AWS's own sources of project guidance.
    explanation: >-
      Expert help comes either from AWS or from its partners. Within AWS, solutions architects advise customers on how
      to design a workload and which services to use. AWS Professional Services provides consultants who help to put a
      solution into practice. System integrators offer comparable project help, and would be a sound choice under
      different procurement rules. The label "AWS Partner" means that a company belongs to the AWS Partner Network,
      not that its people work for AWS. Trust and Safety is an AWS team, but its job is to deal with abuse of AWS
      resources.
    trap: Assuming that an AWS Partner is a division of AWS.
    sources:
      - title: "Performance Efficiency Pillar (archived): Use guidance from AWS or a partner"
        url: "https://docs.aws.amazon.com/wellarchitected/latest/performance-efficiency-pillar/\
          perf_architecture_guidance_architecture_patterns_best_practices.html"
        checked: 2026-12-31
      - title: "CLF-C02 exam guide: Billing, Pricing, and Support"
        url: "https://docs.aws.amazon.com/aws-certification/latest/cloud-practitioner-02/\
          cloud-practitioner-02-domain4.html"
        checked: 2026-12-31
      - title: "Prescriptive Guidance: Creating a directional business case"
        url: https://docs.aws.amazon.com/prescriptive-guidance/latest/application-portfolio-assessment-guide/directional-business-case.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
