id: billing-and-cost-tools
title: Tools to estimate, track and allocate costs
summary: >-
  Pricing Calculator estimates, Budgets alerts, Cost Explorer analyzes, the Cost and Usage Report itemizes, and cost
  allocation tags say whose cost it is.
objectives:
  CLF-C02: ["4.2.1", "4.2.2", "4.2.4"]
lesson: |
  AWS has a different cost tool for each stage of spending.

  - **AWS Pricing Calculator** estimates the cost of something that you have not built. You enter the services and the
    expected usage. The public calculator is a free website, and estimates can be shared or exported.
  - **AWS Budgets** compares cost or usage with a target that you set. It sends an alert when the **actual** or
    **forecasted** amount passes a threshold. A budget is not a hard cap, although a **budget action** can respond,
    for example by applying a policy that blocks new resources.
  - **AWS Cost Explorer** shows your spending as graphs that you can filter and group. By default it covers the past
    13 months, and it forecasts from that history.
  - The **AWS Cost and Usage Report** is the most detailed billing data. AWS delivers it as files to your Amazon S3
    bucket, with line items down to the hour and the resource.

  | The question | Tool |
  | --- | --- |
  | What would this design cost? | Pricing Calculator |
  | Will someone warn us before we overspend? | Budgets |
  | Why did our spending change? | Cost Explorer |
  | Can we have every line item? | Cost and Usage Report |

  ### Whose cost is it?

  A **tag** is a label on a resource, made of a key and a value, such as `Project` and `Atlas`. **Cost allocation
  tags** let billing tools group charges by those labels. You create **user-defined** tags yourself. **AWS-generated**
  tags, such as `aws:createdBy`, are applied for you.

  Tagging a resource is not enough. Each kind must be **activated** in the Billing and Cost Management console before
  it appears in cost reports. In an organization, the management account does this.
sources:
  - title: "Pricing Calculator: What is AWS Pricing Calculator?"
    url: https://docs.aws.amazon.com/pricing-calculator/latest/userguide/what-is-pricing-calculator.html
    checked: 2026-12-31
  - title: "AWS Cost Management: Managing your costs with AWS Budgets"
    url: https://docs.aws.amazon.com/cost-management/latest/userguide/budgets-managing-costs.html
    checked: 2026-12-31
  - title: "AWS Cost Management: Analyzing your costs and usage with AWS Cost Explorer"
    url: https://docs.aws.amazon.com/cost-management/latest/userguide/ce-what-is.html
    checked: 2026-12-31
  - title: "Cost and Usage Reports: What are AWS Cost and Usage Reports?"
    url: https://docs.aws.amazon.com/cur/latest/userguide/what-is-cur.html
    checked: 2026-12-31
  - title: "AWS Billing: Cost allocation tags"
    url: https://docs.aws.amazon.com/awsaccountbilling/latest/aboutv2/cost-alloc-tags.html
    checked: 2026-12-31
questions:
  - id: proposal-before-first-account
    title: Putting a price on a planned workload
    type: single
    difficulty: easy
    stem: >-
      A company that has never used AWS is preparing a proposal for a new website. It knows the number of servers and
      the amounts of storage and traffic that it will need. Management wants to see the likely monthly cost. Which
      tool should the company use?
    clues:
      - has never used AWS
      - the likely monthly cost
    options:
      - id: explorer
        text: AWS Cost Explorer
        why: Its forecasts are projected from an account's past usage, and this company has none.
      - id: budgets
        text: AWS Budgets
        why: A budget tracks spending against an amount that the company would first have to work out.
      - id: calculator
        text: AWS Pricing Calculator
        correct: true
        why: It turns a description of planned services and usage into an estimate, before anything is built.
      - id: report
        text: AWS Cost and Usage Report
        why: Line items appear only for resources that have actually been used in an account.
    quick_answer: AWS Pricing Calculator estimates the cost of a workload before it exists.
    explanation: >-
      AWS Pricing Calculator is a free planning tool on the web. The company selects services, enters the quantities
      that it expects, and receives upfront, monthly and annual figures. It can share the estimate by link or export
      it for the proposal. The result is only as good as those inputs, and it does not include taxes. The other three
      tools all depend on real usage in an AWS account. Cost Explorer also looks ahead, but it does so by extending
      history, so it cannot price a first workload.
    trap: Confusing a forecast from past spending with an estimate for something new.
    sources:
      - title: "Pricing Calculator: What is AWS Pricing Calculator?"
        url: https://docs.aws.amazon.com/pricing-calculator/latest/userguide/what-is-pricing-calculator.html
        checked: 2026-12-31
      - title: "AWS Cost Management: Analyzing your costs and usage with AWS Cost Explorer"
        url: https://docs.aws.amazon.com/cost-management/latest/userguide/ce-what-is.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: warn-before-grant-runs-over
    title: Getting an early warning of overspending
    type: single
    difficulty: easy
    stem: >-
      A research team can spend $4,000 each month on AWS. The team lead rarely signs in to the console, and wants an
      email when the month's spending is forecast to exceed that amount. Which tool meets this requirement?
    clues:
      - wants an email
      - forecast to exceed that amount
    options:
      - id: budgets
        text: AWS Budgets
        correct: true
        why: A cost budget can send an email when either actual or forecasted spending passes a chosen threshold.
      - id: explorer
        text: AWS Cost Explorer
        why: The forecast is there on a graph, but someone would have to look at it and compare it with the limit.
      - id: report
        text: AWS Cost and Usage Report
        why: Files of charges so far are delivered to a bucket, with no threshold and no forecast.
      - id: calculator
        text: AWS Pricing Calculator
        why: An estimate reflects the figures that were typed in, and does not watch the account's real spending.
    quick_answer: AWS Budgets sends alerts on actual or forecasted spending.
    explanation: >-
      AWS Budgets lets a team set a target for cost or usage and be told when it is at risk. An alert on actual
      spending arrives after the money has been spent. An alert on forecasted spending can arrive earlier in the
      month, while there is still time to act. Notifications go to email addresses or to an Amazon SNS topic. Cost
      Explorer also produces forecasts, so the request for a notification at a fixed amount is what decides. The alert
      itself stops nothing, and charges continue unless someone or a budget action intervenes.
    trap: Choosing Cost Explorer because the requirement mentions a forecast.
    sources:
      - title: "AWS Cost Management: Managing your costs with AWS Budgets"
        url: https://docs.aws.amazon.com/cost-management/latest/userguide/budgets-managing-costs.html
        checked: 2026-12-31
      - title: "AWS Cost Management: Analyzing your costs and usage with AWS Cost Explorer"
        url: https://docs.aws.amazon.com/cost-management/latest/userguide/ce-what-is.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: which-service-grew-since-spring
    title: Investigating a rise in spending
    type: single
    difficulty: easy
    stem: >-
      A finance manager sees that the company's AWS bill has grown over the past 6 months. The manager wants
      interactive graphs of that period, grouped by service and then filtered by Region, to find the cause. Which tool
      provides this with the LEAST setup?
    clues:
      - over the past 6 months
      - interactive graphs
    options:
      - id: report
        text: AWS Cost and Usage Report
        why: The data arrives as raw files, and graphing it would mean setting up another tool.
      - id: calculator
        text: AWS Pricing Calculator
        why: It models the price of planned usage, which does not explain charges that were already incurred.
      - id: advisor
        text: AWS Trusted Advisor
        why: Its checks recommend savings on current resources, without charting how the bill has changed.
      - id: explorer
        text: AWS Cost Explorer
        correct: true
        why: Ready-made graphs cover up to 13 months of history by default, and can be grouped and filtered.
    quick_answer: Cost Explorer graphs past spending and lets you group and filter it.
    explanation: >-
      AWS Cost Explorer is the tool for looking into costs and usage visually. The manager can display monthly totals,
      split them by service, and narrow the view until the source of the growth is clear. Using it in the console is
      free. It draws on the same underlying data as the AWS Cost and Usage Report, so the answer could be found in
      either. The difference is the effort: the report is a set of files to load and query, while Cost Explorer
      already has the graphs and filters.
    trap: Reaching for the most detailed data source when a ready-made graph answers the question.
    sources:
      - title: "AWS Cost Management: Analyzing your costs and usage with AWS Cost Explorer"
        url: https://docs.aws.amazon.com/cost-management/latest/userguide/ce-what-is.html
        checked: 2026-12-31
      - title: "Cost and Usage Reports: What are AWS Cost and Usage Reports?"
        url: https://docs.aws.amazon.com/cur/latest/userguide/what-is-cur.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: hourly-line-items-for-warehouse
    title: Feeding billing data to a data warehouse
    type: single
    difficulty: medium
    stem: >-
      A company is building its own chargeback system in a data warehouse. It needs the most detailed billing data
      available, itemized by hour and by resource. AWS must deliver updated files to an Amazon S3 bucket every day.
      Which tool meets these requirements?
    clues:
      - itemized by hour and by resource
      - deliver updated files to an Amazon S3 bucket
    options:
      - id: explorer
        text: AWS Cost Explorer
        why: Its data can be viewed, downloaded or requested by API, but it does not deliver daily files to a bucket.
      - id: report
        text: AWS Cost and Usage Report
        correct: true
        why: AWS writes comprehensive line items to the company's bucket and updates them at least once a day.
      - id: budgets
        text: AWS Budgets
        why: Totals are compared with a target there, and the individual line items are not supplied.
      - id: calculator
        text: AWS Pricing Calculator
        why: Its exported files contain estimates, whereas chargeback needs the charges that were really incurred.
    quick_answer: The Cost and Usage Report delivers the most detailed billing data to Amazon S3.
    explanation: >-
      The AWS Cost and Usage Report contains a line item for each combination of product, usage type and operation in
      an account. It can break costs down by hour, by resource and by activated tags. AWS places the files in an S3
      bucket that the customer owns, and refreshes them until the month's charges are final. From there they can be
      queried with Amazon Athena or loaded into Amazon Redshift. Cost Explorer suits a person who is exploring trends.
      The report suits a system that must process every charge.
    trap: Assuming that Cost Explorer is the source for every detailed question about costs.
    sources:
      - title: "Cost and Usage Reports: What are AWS Cost and Usage Reports?"
        url: https://docs.aws.amazon.com/cur/latest/userguide/what-is-cur.html
        checked: 2026-12-31
      - title: "AWS Cost Management: Analyzing your costs and usage with AWS Cost Explorer"
        url: https://docs.aws.amazon.com/cost-management/latest/userguide/ce-what-is.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: three-departments-one-account
    title: Splitting one account's costs by department
    type: multiple
    difficulty: medium
    stem: >-
      Three departments run resources in one member account of an organization in AWS Organizations. The finance team
      wants the AWS Cost and Usage Report to show each resource's charges under a department name that the company
      chooses. Which steps are required? (Choose two.)
    clues:
      - one member account
      - a department name that the company chooses
    options:
      - id: generated
        text: Activate the AWS-generated createdBy tag.
        why: That tag records the identity that created a resource, and its values are not chosen by the company.
      - id: apply
        text: Apply a user-defined tag to the resources.
        correct: true
        why: A key such as Department, with a value for each team, attaches the company's own names to the resources.
      - id: member
        text: Activate the tag in the member account.
        why: Member accounts have no access to the page on which cost allocation tags are managed.
      - id: management
        text: Activate the tag in the management account.
        correct: true
        why: >-
          A tag reaches billing reports only after activation, which the management account performs for an
          organization.
      - id: account
        text: Apply a user-defined tag to the member account.
        why: >-
          An account tag labels all of the account's usage alike, so it cannot separate three departments that share
          the account.
    quick_answer: Tag the resources, and activate that tag for cost allocation in the management account.
    explanation: >-
      Cost allocation by tag takes two steps. First, the resources need a label that carries the business meaning,
      which calls for a user-defined tag. Second, the tag must be activated in the Billing and Cost Management
      console. Until then, it helps to organize resources but is absent from cost reports. In an organization,
      activation belongs to the management account, even when the resources are in a member account. AWS-generated
      tags are activated separately and hold values that AWS supplies, so they cannot provide the company's department
      names.
    trap: Expecting a tag to appear in billing reports as soon as it is attached to a resource.
    sources:
      - title: "AWS Billing: Cost allocation tags"
        url: https://docs.aws.amazon.com/awsaccountbilling/latest/aboutv2/cost-alloc-tags.html
        checked: 2026-12-31
      - title: "Cost and Usage Reports: What are AWS Cost and Usage Reports?"
        url: https://docs.aws.amazon.com/cur/latest/userguide/what-is-cur.html
        checked: 2026-12-31
      - title: "AWS Billing: Using account tags for cost allocation"
        url: https://docs.aws.amazon.com/awsaccountbilling/latest/aboutv2/account-tags-cost-allocation.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
