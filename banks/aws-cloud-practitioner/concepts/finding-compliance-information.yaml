id: finding-compliance-information
title: Finding compliance information
summary: >-
  The rules that a company must follow depend on its industry, its countries and its data. AWS publishes evidence,
  contracts and guidance in different places.
objectives:
  CLF-C02: ["2.2.1", "2.2.2", "2.2.6"]
lesson: |
  **Compliance** means meeting the laws and standards that apply to you. They vary with industry and location.

  | Rule | Concerns |
  | --- | --- |
  | PCI DSS | Payment card data |
  | HIPAA | Protected health information in the United States |
  | GDPR | Personal data, under European Union law |
  | FedRAMP | Cloud services for the US federal government |

  ### Where to look

  **AWS Artifact** is a free, self-service part of the console with two main uses.

  - **Reports** are evidence about AWS's own controls, such as System and Organization Controls (SOC) reports, ISO
    certifications and PCI reports. You download them and give them to your auditors.
  - **Agreements** are contracts with AWS that you review and accept. The best known is the **Business Associate
    Addendum (BAA)**, which companies subject to HIPAA typically need. It can be accepted for one account or a whole
    organization.

  The public AWS Compliance website has the rest.

  - **AWS Compliance Programs** gives general information on the programs in which AWS takes part.
  - **AWS Services in Scope by Compliance Program** lists which services each program covers. Coverage differs from
    one service to another, and can differ by Region, so check every service that will handle regulated data.
  - **AWS Compliance Resources** collects guides and workbooks, some of which may fit your industry or country.

  ### Easily confused

  AWS's certifications do not make your application compliant. They cover AWS's side of the shared responsibility
  model, and you must produce the evidence for yours. Artifact's reports do not assess your resources. Services such
  as **AWS Config** and **AWS Security Hub CSPM** do that, by checking your settings against rules and standards. A
  **conformance pack** is a set of AWS Config rules that are deployed together.
sources:
  - title: "AWS Artifact: What is AWS Artifact?"
    url: https://docs.aws.amazon.com/artifact/latest/ug/what-is-aws-artifact.html
    checked: 2026-12-31
  - title: "AWS Artifact: Managing agreements"
    url: https://docs.aws.amazon.com/artifact/latest/ug/managing-agreements.html
    checked: 2026-12-31
  - title: "Amazon RDS: Compliance validation"
    url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/RDS-compliance.html
    checked: 2026-12-31
  - title: "AWS GovCloud (US): What is AWS GovCloud (US)?"
    url: https://docs.aws.amazon.com/govcloud-us/latest/UserGuide/whatis.html
    checked: 2026-12-31
  - title: "Navigating GDPR Compliance on AWS: Shared security responsibility model"
    url:
      https://docs.aws.amazon.com/whitepapers/latest/navigating-gdpr-compliance/shared-security-responsibility-model.html
    checked: 2026-12-31
  - title: "Navigating GDPR Compliance on AWS: GDPR overview"
    url: https://docs.aws.amazon.com/whitepapers/latest/navigating-gdpr-compliance/gdpr-overview.html
    checked: 2026-12-31
  - title: "AWS RAM: What is AWS Resource Access Manager?"
    url: https://docs.aws.amazon.com/ram/latest/userguide/what-is.html
    checked: 2026-12-31
  - title: "AWS Config: Conformance packs"
    url: https://docs.aws.amazon.com/config/latest/developerguide/conformance-packs.html
    checked: 2026-12-31
questions:
  - id: auditor-asks-about-provider-controls
    title: Giving an auditor evidence about AWS
    type: single
    difficulty: easy
    stem: >-
      A company hosts its accounting system on AWS. An external auditor asks for an independent assessment of how well
      AWS's own security controls operated during the past year, such as SOC 2. Where can the company obtain this
      document?
    clues:
      - independent assessment
      - AWS's own security controls
    options:
      - id: scope
        text: AWS Services in Scope by Compliance Program
        why: The list shows which services an audit covered, without the auditor's tests or conclusions.
      - id: agreements
        text: AWS Artifact agreements
        why: These are contracts between a customer and AWS, and contain no assessment of any control.
      - id: reports
        text: AWS Artifact reports
        correct: true
        why: >-
          SOC reports, ISO certifications and other third-party audit documents about AWS can be downloaded there on
          demand.
      - id: hub
        text: AWS Security Hub CSPM
        why: Its checks examine the company's resources. They say nothing about how AWS runs its infrastructure.
    quick_answer: SOC reports and other audit documents about AWS are downloaded from AWS Artifact.
    explanation: >-
      Independent auditors assess how AWS secures its infrastructure and services. AWS Artifact makes the resulting
      documents available at no charge, including System and Organization Controls (SOC) reports, Payment Card
      Industry reports and ISO certifications. The company can submit them to its auditor as evidence for the controls
      that it inherits from AWS. They cover only AWS's side of the shared responsibility model. If the auditor goes on
      to ask how the accounting system itself is secured, the company must supply its own evidence.
    trap: Looking for evidence about AWS in a tool that checks the customer's own account.
    sources:
      - title: "AWS Artifact: What is AWS Artifact?"
        url: https://docs.aws.amazon.com/artifact/latest/ug/what-is-aws-artifact.html
        checked: 2026-12-31
      - title: "AWS Artifact: Managing agreements"
        url: https://docs.aws.amazon.com/artifact/latest/ug/managing-agreements.html
        checked: 2026-12-31
      - title: "Amazon RDS: Compliance validation"
        url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/RDS-compliance.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: clinic-needs-hipaa-terms
    title: Preparing accounts for health information
    type: single
    difficulty: medium
    stem: >-
      A US clinic plans to process protected health information in several AWS accounts. It has already confirmed that
      its chosen services are suitable. Its lawyers say that a Business Associate Addendum (BAA) with AWS must be in
      effect first. What should the clinic use to meet this requirement?
    clues:
      - Business Associate Addendum (BAA)
      - must be in effect
    options:
      - id: agreements
        text: AWS Artifact agreements
        correct: true
        why: >-
          The clinic can review and accept the BAA there, for a single account or for every account in its
          organization.
      - id: config
        text: AWS Config conformance packs
        why: A pack of rules evaluates resource settings, and passing them creates no contract with AWS.
      - id: reports
        text: AWS Artifact reports
        why: Downloading audit evidence informs the clinic about AWS's controls but binds neither party to any terms.
      - id: resources
        text: AWS Compliance Resources
        why: Guides can explain what HIPAA asks of the clinic. Reading them does not put an addendum into effect.
    quick_answer: A BAA is reviewed and accepted in the agreements section of AWS Artifact.
    explanation: >-
      Organizations that are subject to the Health Insurance Portability and Accountability Act (HIPAA) typically need
      a contract with AWS before they process protected health information there. That contract is the Business
      Associate Addendum. AWS Artifact lets a customer review it, accept it and later confirm that it is active. With
      AWS Organizations, one acceptance can cover all present and future member accounts. Keep the two halves of
      Artifact apart: a report is evidence that you download, and an agreement is a set of terms that you accept.
    trap: Thinking of AWS Artifact only as a library of reports.
    sources:
      - title: "AWS Artifact: Managing agreements"
        url: https://docs.aws.amazon.com/artifact/latest/ug/managing-agreements.html
        checked: 2026-12-31
      - title: "AWS Artifact: What is AWS Artifact?"
        url: https://docs.aws.amazon.com/artifact/latest/ug/what-is-aws-artifact.html
        checked: 2026-12-31
      - title: "Amazon RDS: Compliance validation"
        url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/RDS-compliance.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: assessor-asks-about-own-settings
    title: Showing that a company's own setup is compliant
    type: single
    difficulty: medium
    stem: >-
      A retailer processes card payments on AWS. Its assessor accepts that AWS's infrastructure meets PCI DSS, and now
      asks whether the retailer's own buckets and databases are set up as the standard requires. The retailer wants to
      check this on an ongoing basis. What should the retailer use?
    clues:
      - the retailer's own buckets and databases
      - on an ongoing basis
    options:
      - id: agreements
        text: AWS Artifact agreements
        why: Accepting terms creates a contract with AWS, and examines nothing in the account.
      - id: reports
        text: AWS Artifact reports
        why: The PCI reports there are evidence about AWS's own controls, which the assessor has already accepted.
      - id: config
        text: AWS Config conformance packs
        correct: true
        why: A pack is a set of rules that evaluate the settings of a customer's resources and report which ones comply.
      - id: scope
        text: AWS Services in Scope by Compliance Program
        why: >-
          A listing means that AWS's side of a service was assessed. A customer can still configure that service
          insecurely.
    quick_answer: AWS Config evaluates a customer's own resources, which AWS's audit documents do not cover.
    explanation: >-
      Compliance follows the shared responsibility model. AWS Artifact reports and the list of services in scope
      describe AWS's part, and they read the same for every customer. They cannot show whether this retailer has
      encrypted a database or left a bucket open. AWS Config assesses how well the resources in an account comply with
      internal practices, industry guidelines and regulations. A conformance pack bundles many of its rules so that
      they can be deployed together. The results are evidence for the customer's part, although the assessor still
      decides whether the standard is met.
    trap: Assuming that a workload is compliant because it runs on services that AWS has had certified.
    sources:
      - title: "AWS Config: Conformance packs"
        url: https://docs.aws.amazon.com/config/latest/developerguide/conformance-packs.html
        checked: 2026-12-31
      - title: "Amazon RDS: Compliance validation"
        url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/RDS-compliance.html
        checked: 2026-12-31
      - title: "AWS Artifact: What is AWS Artifact?"
        url: https://docs.aws.amazon.com/artifact/latest/ug/what-is-aws-artifact.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: contractor-shortlists-products
    title: Checking FedRAMP coverage before a project
    type: single
    difficulty: medium
    stem: >-
      A contractor is bidding to build a US government application and has no AWS account yet. The application may use
      only offerings that AWS's FedRAMP authorization covers. The design includes three AWS products that were
      launched recently. Where can the contractor MOST quickly confirm that each product is allowed?
    clues:
      - has no AWS account yet
      - only offerings that AWS's FedRAMP authorization covers
    options:
      - id: reports
        text: AWS Artifact reports
        why: Artifact is used from an AWS account, and its audit documents are a slow way to look up three products.
      - id: resources
        text: AWS Compliance Resources
        why: Its guides and workbooks give advice by industry and location, and do not track the status of each product.
      - id: config
        text: AWS Config conformance packs
        why: >-
          The rules in a pack evaluate resources that a customer has deployed, and say nothing about AWS's
          authorizations.
      - id: scope
        text: AWS Services in Scope by Compliance Program
        correct: true
        why: >-
          This public page lists, for each compliance program, the individual services that the program's assessment
          includes.
    quick_answer: AWS Services in Scope by Compliance Program shows which services each program covers.
    explanation: >-
      AWS does not hold one blanket approval for everything that it offers. Each compliance program assesses a defined
      set of services, and a service can be included in one program and absent from another. Coverage can also depend
      on the Region, and a recently launched service may not have been assessed yet. The page called AWS Services in
      Scope by Compliance Program gives the current list, and anyone can read it on the AWS Compliance website. AWS
      Compliance Resources is public too, but it collects general guidance. Check the list before choosing a service
      for regulated data.
    trap: Expecting general compliance guidance to settle whether one particular service is covered.
    sources:
      - title: "Amazon RDS: Compliance validation"
        url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/RDS-compliance.html
        checked: 2026-12-31
      - title: "AWS RAM: What is AWS Resource Access Manager?"
        url: https://docs.aws.amazon.com/ram/latest/userguide/what-is.html
        checked: 2026-12-31
      - title: "AWS Artifact: What is AWS Artifact?"
        url: https://docs.aws.amazon.com/artifact/latest/ug/what-is-aws-artifact.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: online-shop-in-two-countries
    title: Matching regulations to a business
    type: multiple
    difficulty: easy
    stem: >-
      A company sells furniture online to consumers in France and Germany. Its application on AWS stores the
      customers' names and addresses and processes their credit card numbers. The company has no other line of
      business. Which compliance requirements are MOST likely to apply? (Choose two.)
    clues:
      - consumers in France and Germany
      - credit card numbers
    options:
      - id: hipaa
        text: HIPAA
        why: This US law protects health information, which a furniture order does not contain.
      - id: gdpr
        text: GDPR
        correct: true
        why: >-
          Names and addresses of people in France and Germany are personal data under the European Union's data
          protection law.
      - id: fedramp
        text: FedRAMP
        why: The program assesses cloud services for use by the US federal government, which is not a customer here.
      - id: itar
        text: ITAR
        why: These are US export controls, and they have no bearing on consumer furniture sold within Europe.
      - id: pci
        text: PCI DSS
        correct: true
        why: >-
          A merchant that stores, processes or transmits credit card data comes under the payment card industry's
          standard.
    quick_answer: GDPR follows from the customers' location, and PCI DSS from the handling of card data.
    explanation: >-
      Compliance requirements come from both geography and industry, and one application can be subject to several.
      The General Data Protection Regulation (GDPR) applies here because the company handles personal data of people
      in the European Union. The Payment Card Industry Data Security Standard (PCI DSS) applies because it handles
      card numbers. AWS supports customers under all five of these regimes, but that does not make them all relevant
      to each customer. The company must work out which ones apply to its data, and then meet its own share of each.
    trap: Supposing that the cloud provider's home country decides which rules apply.
    sources:
      - title: "AWS Artifact: Managing agreements"
        url: https://docs.aws.amazon.com/artifact/latest/ug/managing-agreements.html
        checked: 2026-12-31
      - title: "AWS GovCloud (US): What is AWS GovCloud (US)?"
        url: https://docs.aws.amazon.com/govcloud-us/latest/UserGuide/whatis.html
        checked: 2026-12-31
      - title: "Navigating GDPR Compliance on AWS: GDPR overview"
        url: https://docs.aws.amazon.com/whitepapers/latest/navigating-gdpr-compliance/gdpr-overview.html
        checked: 2026-12-31
      - title: "AWS RAM: What is AWS Resource Access Manager?"
        url: https://docs.aws.amazon.com/ram/latest/userguide/what-is.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
