id: reserved-instances-and-shared-bills
title: Reserved Instance flexibility and consolidated billing
summary: >-
  A Reserved Instance is a billing discount. Its class, its scope and the sharing settings of an organization decide
  which usage receives that discount.
objectives:
  CLF-C02: ["4.1.2", "4.1.3", "4.2.3"]
lesson: |
  A **Reserved Instance (RI)** is not a server. It is a discount that AWS applies to running Amazon EC2 instances that
  match it. You pay for the 1-year or 3-year term even if nothing matches, and you cannot cancel.

  ### When needs change

  | Offering class | Discount | Exchange for another family or platform | Sell in the RI Marketplace |
  | --- | --- | --- | --- |
  | **Standard** | Larger | No | Yes |
  | **Convertible** | Smaller | Yes | No |

  Either class can be **modified**, which can change its scope but not its instance family.

  The **scope** is zonal or Regional. A **zonal** RI reserves capacity for one size in one Availability Zone. A
  **Regional** RI reserves no capacity, but applies in any zone of its Region. It can also have **instance size
  flexibility**: the discount covers other sizes in the same family, in proportion. One xlarge equals two large
  instances. This works for Amazon Linux on shared hardware, but not for Windows.

  ### Several accounts, one bill

  With **consolidated billing** in AWS Organizations, the **management account** pays for all of the **member
  accounts**. There is no extra fee, and each account's charges can still be seen separately. Combining accounts can
  save money in two ways.

  - **Discount sharing.** An RI or Savings Plan applies first to the account that owns it. Whatever is left can cover
    matching usage in other accounts. The management account controls this, and sharing must be active for both the
    owner and the receiver.
  - **Volume pricing.** Amazon S3 and data transfer have **tiers** in which the unit price falls as usage rises. AWS
    adds up the usage of all accounts, so the cheaper tiers are reached sooner.
sources:
  - title: "Amazon EC2: Reserved Instances overview"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-reserved-instances.html
    checked: 2026-12-31
  - title: "Amazon EC2: Types of Reserved Instances"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/reserved-instances-types.html
    checked: 2026-12-31
  - title: "Amazon EC2: How Reserved Instance discounts are applied"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/apply_ri.html
    checked: 2026-12-31
  - title: "AWS Billing: Consolidating billing for AWS Organizations"
    url: https://docs.aws.amazon.com/awsaccountbilling/latest/aboutv2/consolidated-billing.html
    checked: 2026-12-31
  - title: "AWS Billing: Reserved Instances and Savings Plans discount sharing"
    url: https://docs.aws.amazon.com/awsaccountbilling/latest/aboutv2/ri-turn-off.html
    checked: 2026-12-31
  - title: "AWS Billing: Effective billing date, account activity, and volume discounts"
    url: https://docs.aws.amazon.com/awsaccountbilling/latest/aboutv2/useconsolidatedbilling-effective.html
    checked: 2026-12-31
  - title: "Amazon EC2: Modify Reserved Instances"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ri-modifying.html
    checked: 2026-12-31
  - title: "Amazon EC2: Regional and zonal Reserved Instances"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/reserved-instances-scope.html
    checked: 2026-12-31
questions:
  - id: reserved-family-no-longer-fits
    title: Moving a reservation to another instance family
    type: single
    difficulty: medium
    stem: >-
      A company has 2 years left on Regional Convertible Reserved Instances for general purpose Amazon EC2 instances.
      It is moving its only workload to a memory optimized instance family. What should the company do to keep
      benefiting from its commitment?
    clues:
      - Convertible Reserved Instances
      - to a memory optimized instance family
    options:
      - id: size
        text: Rely on instance size flexibility.
        why: >-
          The discount adjusts to other sizes within the purchased family, and never crosses into a different family.
      - id: exchange
        text: Exchange the reservations.
        correct: true
        why: The Convertible class can be traded during the term for reservations with a new instance family.
      - id: sell
        text: Sell the reservations and buy others.
        why: The Reserved Instance Marketplace accepts Standard reservations only, so these cannot be listed.
      - id: modify
        text: Modify the reservations.
        why: A modification alters some attributes of a reservation, but the family stays as it was purchased.
    quick_answer: Exchange the Convertible Reserved Instances for ones in the new family.
    explanation: >-
      Reserved Instances come in two offering classes. The Convertible class gives a smaller discount than the
      Standard class, and in return it can be exchanged. The replacement is another Convertible Reserved Instance,
      which can have a different instance family, platform or tenancy. This company paid for that flexibility and now
      needs it. Without an exchange, the memory optimized instances would be billed at On-Demand rates while the old
      reservations went unused. Size flexibility and modification both work inside one family, and resale is available
      only to the Standard class.
    trap: Expecting Regional scope to carry a discount from one instance family to another.
    sources:
      - title: "Amazon EC2: Types of Reserved Instances"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/reserved-instances-types.html
        checked: 2026-12-31
      - title: "Amazon EC2: How Reserved Instance discounts are applied"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/apply_ri.html
        checked: 2026-12-31
      - title: "Amazon EC2: Reserved Instances overview"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-reserved-instances.html
        checked: 2026-12-31
      - title: "Amazon EC2: Modify Reserved Instances"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ri-modifying.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: server-must-always-restart
    title: Reserved Instances and guaranteed capacity
    type: single
    difficulty: hard
    stem: >-
      A company owns a Regional Standard Reserved Instance for a critical Amazon EC2 instance. The instance is
      sometimes stopped for maintenance. The company wants to keep its discount and be sure that capacity is available
      to start the instance again in the same Availability Zone. What should the company do?
    clues:
      - Regional Standard Reserved Instance
      - be sure that capacity is available
    options:
      - id: exchange
        text: Exchange the reservation for a Convertible one.
        why: Standard Reserved Instances cannot be exchanged, and the offering class has no bearing on capacity.
      - id: zonal
        text: Change the scope of the reservation to zonal.
        correct: true
        why: A zonal Reserved Instance holds capacity in one Availability Zone, at the same price as a Regional one.
      - id: sell
        text: Sell the reservation and buy a Savings Plan.
        why: A Savings Plan would lower the bill too, but it sets no capacity aside.
      - id: keep
        text: Keep the reservation with its current settings.
        why: Regional scope provides a discount in every zone and reserves capacity in none of them.
    quick_answer: A zonal Reserved Instance reserves capacity, and a Regional one does not.
    explanation: >-
      Despite its name, a Reserved Instance does not always reserve anything. Its scope decides. A Regional Reserved
      Instance is a billing discount that applies in any Availability Zone of the Region and, for Amazon Linux with
      default tenancy, to other sizes in the same family. A zonal Reserved Instance gives up that flexibility and
      holds capacity for one instance type in one zone. The price is the same. The company can modify the scope for no
      fee, provided that AWS has the capacity at the time of the request. Choose Regional scope for flexibility and
      zonal scope for assured capacity.
    trap: Assuming that every Reserved Instance guarantees that an instance can start.
    sources:
      - title: "Amazon EC2: Regional and zonal Reserved Instances"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/reserved-instances-scope.html
        checked: 2026-12-31
      - title: "Amazon EC2: Modify Reserved Instances"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ri-modifying.html
        checked: 2026-12-31
      - title: "Amazon EC2: Types of Reserved Instances"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/reserved-instances-types.html
        checked: 2026-12-31
      - title: "Savings Plans: Compute Savings Plans and Reserved Instances"
        url: https://docs.aws.amazon.com/savingsplans/latest/userguide/sp-ris.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: project-canceled-mid-term
    title: Recovering the cost of unneeded reservations
    type: single
    difficulty: medium
    stem: >-
      A company with one AWS account bought 3-year Standard Reserved Instances for Amazon EC2. After a year, it shuts
      down the project and has no further use for EC2. How can the company recover some of the remaining cost?
    clues:
      - Standard Reserved Instances
      - no further use for EC2
    options:
      - id: sell
        text: Sell the reservations to other customers.
        correct: true
        why: >-
          Standard reservations can be listed in the Reserved Instance Marketplace, where a buyer takes the rest of
          the term.
      - id: exchange
        text: Exchange the reservations for another type.
        why: Only the Convertible class can be exchanged, and the result would still be a commitment to EC2.
      - id: cancel
        text: Cancel the reservations for a prorated refund.
        why: A Reserved Instance purchase cannot be canceled, however much of its term is left.
      - id: modify
        text: Modify the reservations to a smaller size.
        why: Changing their attributes leaves the commitment in place, with no instances to use the discount.
    quick_answer: Standard Reserved Instances can be sold in the Reserved Instance Marketplace.
    explanation: >-
      A Reserved Instance is a commitment for its whole term, and terminating the instances does not end the charges.
      The way out depends on the offering class. Standard Reserved Instances can be offered to other AWS customers in
      the Reserved Instance Marketplace, if the seller meets its eligibility rules. Convertible Reserved Instances
      cannot be sold, although they can be exchanged for different ones. This company holds the Standard class and has
      no other usage that could absorb the discount, so a sale is its means of recovering money. Remember the pairing:
      sell Standard, exchange Convertible.
    trap: Assuming that a reservation can be canceled once its instances are no longer needed.
    sources:
      - title: "Amazon EC2: Types of Reserved Instances"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/reserved-instances-types.html
        checked: 2026-12-31
      - title: "Amazon EC2: Reserved Instances overview"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-reserved-instances.html
        checked: 2026-12-31
      - title: "Amazon EC2: Sell in the Reserved Instance Marketplace"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ri-market-general.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: member-account-buys-reservations
    title: Sharing reservations in an organization
    type: single
    difficulty: medium
    stem: >-
      A company has two accounts in AWS Organizations, with organization-wide discount sharing active for both.
      Research is the management account and pays the bill. Sales, a member account, bought the company's 10 Regional
      Reserved Instances. Research runs 6 matching Amazon EC2 instances while sales runs 7. How many instances in each
      account receive the discount?
    clues:
      - discount sharing active for both
      - Sales, a member account, bought
    options:
      - id: payer-only
        text: >-
          6 in research and 0 in sales
        why: Discounts are not confined to the management account. A member account benefits from its own purchases.
      - id: owner-first
        text: >-
          3 in research and 7 in sales
        correct: true
        why: >-
          The purchasing account uses seven reservations, and the remaining three pass to matching usage in the other
          account.
      - id: payer-first
        text: >-
          6 in research and 4 in sales
        why: Paying the bill gives the management account no priority over the account that owns the reservations.
      - id: all
        text: >-
          6 in research and 7 in sales
        why: >-
          Sharing passes on only what the owner leaves unused. Ten reservations cannot cover 13 matching instances at
          once.
    quick_answer: The owner's 7 instances are covered first, and the other 3 reservations go to the research account.
    explanation: >-
      Under consolidated billing, a Reserved Instance can discount usage anywhere in the organization, as long as
      sharing is active for the owner and the receiver. AWS looks first for matching instances in the account that
      made the purchase, whether that is the management account or a member. Here, sales uses 7 of its 10
      reservations. The other 3 then apply to research, whose remaining 3 instances are billed at On-Demand rates.
      Nobody has to transfer a reservation or move an instance. The management account decides whether sharing is
      active, but its own instances do not go first.
    trap: Believing that the account that pays the bill receives shared discounts first.
    sources:
      - title: "AWS Billing: Reserved Instances and Savings Plans discount sharing"
        url: https://docs.aws.amazon.com/awsaccountbilling/latest/aboutv2/ri-turn-off.html
        checked: 2026-12-31
      - title: "AWS Billing: Consolidating billing for AWS Organizations"
        url: https://docs.aws.amazon.com/awsaccountbilling/latest/aboutv2/consolidated-billing.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: five-subsidiaries-storage-rates
    title: Lowering storage rates across several accounts
    type: single
    difficulty: medium
    stem: >-
      Five subsidiaries each store about 30 TB in Amazon S3 Standard, in separate AWS accounts in one Region. None has
      made a usage commitment. After the accounts join one organization in AWS Organizations, the total storage charge
      falls, although usage is unchanged. What explains the lower charge?
    clues:
      - None has made a usage commitment
      - the total storage charge falls
    options:
      - id: reserved
        text: Reserved Instance discount sharing
        why: Nobody owns a reservation to share, and Reserved Instances do not apply to S3 storage.
      - id: tiers
        text: Volume pricing tiers
        correct: true
        why: Consolidated billing adds the five accounts' usage together, so more of it is charged at a lower rate.
      - id: savings
        text: Savings Plans discount sharing
        why: A Savings Plan requires a commitment to hourly spending, which no subsidiary has made.
      - id: free
        text: AWS Free Tier allowances
        why: An organization gets one allowance for its total usage, so joining adds no free usage.
    quick_answer: Consolidated billing combines usage, which reaches cheaper volume tiers.
    explanation: >-
      Some AWS prices are tiered: the first block of monthly usage has one rate, and later blocks cost less for each
      unit. Amazon S3 storage and data transfer work this way. Separate accounts each begin at the most expensive
      tier. With consolidated billing, AWS treats the accounts in an organization as one when it works out the tiers,
      and then allocates the saving among them by usage. The benefit needs no purchase, no commitment and no movement
      of data. Sharing Reserved Instances and Savings Plans is a separate benefit, which depends on owning them.
    trap: Supposing that every saving from consolidated billing comes from a shared commitment.
    sources:
      - title: "AWS Billing: Effective billing date, account activity, and volume discounts"
        url: https://docs.aws.amazon.com/awsaccountbilling/latest/aboutv2/useconsolidatedbilling-effective.html
        checked: 2026-12-31
      - title: "AWS Billing: Consolidating billing for AWS Organizations"
        url: https://docs.aws.amazon.com/awsaccountbilling/latest/aboutv2/consolidated-billing.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
