id: cloud-deployment-models
title: Telling cloud deployment models apart
summary: >-
  A deployment model describes where an organization's applications run. The number of providers and the role of its own
  premises tell the models apart.
objectives:
  CLF-C02: ["3.1.3"]
lesson: |
  A **deployment model** says where the parts of a system run. **On premises** means in a facility of your own, such as
  your data center or factory.

  - In a **cloud** deployment, also called all-in cloud, every part runs with a cloud provider. The application may have
    been built there or migrated. It can use virtual servers that you administer, managed services, or both.
  - In an **on-premises** deployment, everything runs on your own infrastructure. When virtualization and resource
    management tools are added, it is sometimes called a **private cloud**. You get dedicated resources, but you still
    buy and maintain the hardware.
  - A **hybrid** deployment connects on-premises resources with cloud resources. It suits a gradual migration, a system
    that cannot move, or work that must stay close to local equipment.
  - A **multicloud** deployment uses at least two cloud providers. It can be a deliberate choice, but often comes about
    because different teams picked different providers.

  | Model | Your own premises | Cloud providers |
  | --- | --- | --- |
  | Cloud | No | One |
  | On premises (private cloud) | Yes | None |
  | Hybrid | Yes | At least one |
  | Multicloud | Not required | At least two |

  **AWS Outposts** is a way to build a hybrid deployment. AWS installs its own hardware at your site and manages it as
  part of an AWS Region. You run services such as Amazon EC2 locally, with the same APIs and tools as in the Region.

  ### Easily confused

  Using several AWS Regions or accounts is not multicloud, because the provider is the same. Mixing virtual servers with
  managed services is not hybrid, because both are in the cloud. And a virtual private cloud (VPC) is a network inside
  AWS, not a private cloud in this sense.
sources:
  - title: "Overview of AWS: Types of cloud computing"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/types-of-cloud-computing.html
    checked: 2026-12-31
  - title: "Prescriptive Guidance: Cloud deployment strategies"
    url: >-
      https://docs.aws.amazon.com/prescriptive-guidance/latest/strategy-education-hybrid-multicloud/cloud-deployment-strategies.html
    checked: 2026-12-31
  - title: "What is AWS Outposts?"
    url: https://docs.aws.amazon.com/outposts/latest/userguide/what-is-outposts.html
    checked: 2026-12-31
questions:
  - id: rack-on-the-factory-floor
    title: Classifying a deployment that uses AWS Outposts
    type: single
    difficulty: medium
    stem: >-
      A manufacturer runs machine control software on an AWS Outposts rack inside its factory, for low latency. The
      software sends production data to a reporting application in an AWS Region. The manufacturer manages both with the
      same AWS tools. Which deployment model is this?
    clues:
      - AWS Outposts rack inside its factory
      - reporting application in an AWS Region
    options:
      - id: cloud
        text: All-in cloud
        why: AWS owns the rack, but part of the system still runs at the manufacturer's own site.
      - id: multi
        text: Multicloud
        why: There are two locations and only one provider, whereas this model involves at least two providers.
      - id: hybrid
        text: Hybrid cloud
        correct: true
        why: Resources on the manufacturer's premises are connected to resources in an AWS Region and work with them.
      - id: private
        text: On premises (private cloud)
        why: The reporting application runs in a Region, so the system is not confined to the factory.
    quick_answer: Outposts connects AWS infrastructure on your premises to a Region, which is a hybrid deployment.
    explanation: >-
      AWS Outposts places AWS compute and storage at a customer's site, and AWS operates it as an extension of a Region.
      It is meant for workloads that need low latency to local equipment or that must process data locally. The
      manufacturer therefore has one part of its system on premises and another in the cloud, with a connection between
      them. That is the definition of a hybrid deployment. Having the same tools in both places makes it easier to run,
      but the model depends on where the parts are.
    trap: Calling a deployment all-in cloud because AWS supplies all of the hardware.
    sources:
      - title: "What is AWS Outposts?"
        url: https://docs.aws.amazon.com/outposts/latest/userguide/what-is-outposts.html
        checked: 2026-12-31
      - title: "Overview of AWS: Types of cloud computing"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/types-of-cloud-computing.html
        checked: 2026-12-31
      - title: "Overview of AWS: Compute services"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/compute-services.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: self-service-portal-in-own-building
    title: Classifying a virtualized data center
    type: single
    difficulty: easy
    stem: >-
      A research institute owns the servers in its data center. It uses virtualization and resource management tools so
      that scientists can request virtual machines from a portal within minutes. No outside provider hosts any part of
      the system. Which deployment model is this?
    clues:
      - owns the servers in its data center
      - No outside provider hosts any part
    options:
      - id: private
        text: On premises (private cloud)
        correct: true
        why: >-
          All of the resources are in the institute's own facility, with virtualization giving a cloud-like way to share
          them.
      - id: hybrid
        text: Hybrid cloud
        why: A hybrid deployment links a data center to a cloud provider, and the institute uses no provider.
      - id: cloud
        text: All-in cloud
        why: Quick self-service feels like the cloud, but nothing here runs on a cloud provider's infrastructure.
      - id: multi
        text: Multicloud
        why: This term counts cloud providers and needs at least two, however many virtual machines there are.
    quick_answer: >-
      Virtualized resources in an organization's own data center are an on-premises, or private cloud, deployment.
    explanation: >-
      An on-premises deployment keeps resources in the organization's own facilities. When virtualization and management
      tools are used to pool the servers and hand out capacity, it is sometimes called a private cloud. The scientists
      get some of the convenience of cloud computing, and the institute gets dedicated hardware that is better utilized.
      It does not get many of the other benefits, because it must still purchase, house and maintain enough servers for
      its busiest day. To identify the model, look at where the resources run, not at how they are requested.
    trap: Taking cloud-like tools in a data center to be a mixture of cloud and on premises.
    sources:
      - title: "Overview of AWS: Types of cloud computing"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/types-of-cloud-computing.html
        checked: 2026-12-31
      - title: "Prescriptive Guidance: Cloud deployment strategies"
        url: >-
          https://docs.aws.amazon.com/prescriptive-guidance/latest/strategy-education-hybrid-multicloud/cloud-deployment-strategies.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: acquired-team-keeps-its-platform
    title: Classifying a company's systems after an acquisition
    type: single
    difficulty: easy
    stem: >-
      A retailer closed its last data center and runs its online store on AWS. It then buys a company whose analytics
      platform runs on a different provider's public cloud. The retailer connects the two systems and keeps both where
      they are. Which deployment model does the retailer now use?
    clues:
      - closed its last data center
      - a different provider's public cloud
    options:
      - id: hybrid
        text: Hybrid cloud
        why: >-
          Connecting two environments is hybrid only when one of them is on premises, and the retailer has no data
          center.
      - id: private
        text: On premises (private cloud)
        why: Neither the store nor the analytics platform runs in a facility that belongs to the retailer.
      - id: single
        text: Single cloud
        why: That described the retailer before the purchase, when AWS was the only provider that it used.
      - id: multi
        text: Multicloud
        correct: true
        why: The retailer's workloads are now spread over two cloud providers, which is what defines this model.
    quick_answer: Using two or more cloud providers is a multicloud deployment.
    explanation: >-
      A multicloud deployment uses services from at least two cloud providers. Some organizations plan it, and many
      arrive at it without a plan, because separate teams made separate choices. The retailer's store is on AWS and its
      analytics platform is with another provider, so it qualifies. The word hybrid is tempting, since in everyday
      speech it means any mixture. In cloud computing it means one particular mixture: an organization's own premises
      together with a cloud. With the last data center closed, that does not apply.
    trap: Using "hybrid" for any combination of two different environments.
    sources:
      - title: "Prescriptive Guidance: Cloud deployment strategies"
        url: >-
          https://docs.aws.amazon.com/prescriptive-guidance/latest/strategy-education-hybrid-multicloud/cloud-deployment-strategies.html
        checked: 2026-12-31
      - title: "Overview of AWS: Types of cloud computing"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/types-of-cloud-computing.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: self-managed-servers-in-two-regions
    title: Classifying an application that spans two Regions
    type: single
    difficulty: hard
    stem: >-
      A company's application runs entirely in two AWS Regions, inside virtual private clouds (VPCs). The company
      administers its own database on Amazon EC2 and uses managed AWS services for the rest. Employees open the
      application in browsers at the head office. Which deployment model is this?
    clues:
      - runs entirely in two AWS Regions
    options:
      - id: multi
        text: Multicloud
        why: Both Regions belong to AWS, and a second Region does not amount to a second provider.
      - id: cloud
        text: All-in cloud
        correct: true
        why: Every component runs on AWS, whether the company administers it or AWS does, and wherever the users sit.
      - id: private
        text: On premises (private cloud)
        why: A VPC is a network within AWS, not a set of servers in the company's own facility.
      - id: hybrid
        text: Hybrid cloud
        why: >-
          The head office holds only users. No component runs there, and a self-managed database on EC2 is still in the
          cloud.
    quick_answer: When every part of an application runs with the cloud provider, it is a cloud deployment.
    explanation: >-
      A cloud deployment is one in which all parts of the application run in the cloud. It can be built from low-level
      pieces, such as EC2 instances that the customer administers, from higher-level managed services, or from both.
      Several details here resemble other models without meeting their definitions. Two Regions are still one provider.
      A virtual private cloud is not an on-premises private cloud. People who use an application from an office do not
      make the office part of the deployment. Ask only where the components run.
    trap: Counting Regions, management styles or users' locations as if they were separate environments.
    sources:
      - title: "Overview of AWS: Types of cloud computing"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/types-of-cloud-computing.html
        checked: 2026-12-31
      - title: "Prescriptive Guidance: Cloud deployment strategies"
        url: >-
          https://docs.aws.amazon.com/prescriptive-guidance/latest/strategy-education-hybrid-multicloud/cloud-deployment-strategies.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: two-divisions-state-their-plans
    title: Selecting deployment models for two divisions
    type: multiple
    difficulty: medium
    stem: >-
      A company's first division must keep a mainframe in its data center, and wants new web servers on AWS to query it.
      The second division wants to give up all of its hardware and run everything with one provider. Which deployment
      models meet these needs? (Choose two.)
    clues:
      - keep a mainframe in its data center
      - give up all of its hardware
      - with one provider
    options:
      - id: second-cloud
        text: All-in cloud for the second division
        correct: true
        why: Running every component with a single cloud provider leaves the division with no servers of its own.
      - id: first-cloud
        text: All-in cloud for the first division
        why: Every component would have to run with the provider, and the mainframe cannot leave the data center.
      - id: second-private
        text: Private cloud for the second division
        why: This model runs on the organization's own hardware, which is what the division wants to be rid of.
      - id: first-hybrid
        text: Hybrid cloud for the first division
        correct: true
        why: The mainframe stays on premises and is connected to the new resources that run on AWS.
      - id: second-hybrid
        text: Hybrid cloud for the second division
        why: Part of a hybrid deployment stays on premises, so the division would still have hardware at its site.
    quick_answer: The first division needs a hybrid deployment, and the second an all-in cloud deployment.
    explanation: >-
      Two questions identify a deployment model: does anything run on the organization's own premises, and how many
      cloud providers are involved? The first division has a system that cannot move and new servers on AWS that depend
      on it. Joining the two is a hybrid deployment, a common way to extend existing infrastructure into the cloud. The
      second division wants nothing on premises and one provider, which is an all-in cloud deployment. A private cloud
      would not help it, because someone in the division would still own and maintain the servers.
    trap: Thinking that a private cloud frees an organization from owning hardware.
    sources:
      - title: "Overview of AWS: Types of cloud computing"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/types-of-cloud-computing.html
        checked: 2026-12-31
      - title: "Prescriptive Guidance: Cloud deployment strategies"
        url: >-
          https://docs.aws.amazon.com/prescriptive-guidance/latest/strategy-education-hybrid-multicloud/cloud-deployment-strategies.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
