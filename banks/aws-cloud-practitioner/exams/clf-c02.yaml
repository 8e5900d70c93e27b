code: CLF-C02
title: AWS Certified Cloud Practitioner
vendor: AWS
status: current
next_exam: SAA-C03
summary: >-
  A first look at the AWS Cloud, for people in any role: its benefits, shared responsibility and security,
  the core services, and pricing and support.
note: |
  Practice exams here follow AWS's guide: 65 questions, of which the real exam scores 50. The guide gives no
  duration, so the 90 minutes come from third parties. The objectives paraphrase the guide's skills;
  the guide also lists background knowledge for each task.

  The pass mark of 70% is only this bank's practice target. AWS publishes no conversion from raw to
  scaled scores, so its 700 does not mean 70%.
guide: https://docs.aws.amazon.com/aws-certification/latest/cloud-practitioner-02/cloud-practitioner-02.html
blueprint: CLF-C02 exam guide, December 2026
questions: 65
minutes: 90
pass_mark: 0.70
official_pass: 700 on a scale of 100 to 1,000
domains:
  - id: "1"
    title: Cloud basics
    weight: 24
    objectives:
      - id: "1.1"
        title: Know what the AWS Cloud offers a business
        objectives:
          - { id: "1.1.1", title: "See how global infrastructure brings global reach and fast deployment" }
          - { id: "1.1.2", title: "Tell high availability, elasticity and agility apart" }
      - id: "1.2"
        title: Know the principles of good cloud design
        objectives:
          - { id: "1.2.1", title: "Know the six Well-Architected pillars and their design principles" }
          - { id: "1.2.2", title: "Tell the Well-Architected pillars apart" }
      - id: "1.3"
        title: Know why and how companies migrate
        objectives:
          - { id: "1.3.1", title: "Know the Cloud Adoption Framework (AWS CAF) and its outcomes: risk, ESG, revenue, efficiency" }
          - { id: "1.3.2", title: "Pick a migration strategy, such as database replication" }
      - id: "1.4"
        title: Know the economics of the cloud
        objectives:
          - { id: "1.4.1", title: "Tell fixed costs from variable costs" }
          - { id: "1.4.2", title: "Count the costs of running on premises" }
          - { id: "1.4.3", title: "Compare Bring Your Own License (BYOL) with included licenses" }
          - { id: "1.4.4", title: "Know what rightsizing is" }
          - { id: "1.4.5", title: "See what automation gains" }
          - { id: "1.4.6", title: "See how economies of scale lower prices" }
  - id: "2"
    title: Security and compliance
    weight: 30
    objectives:
      - id: "2.1"
        title: Apply the shared responsibility model
        objectives:
          - { id: "2.1.1", title: "Know the parts of the shared responsibility model" }
          - { id: "2.1.2", title: "Know what the customer is responsible for" }
          - { id: "2.1.3", title: "Know what AWS is responsible for" }
          - { id: "2.1.4", title: "Know which controls are shared" }
          - { id: "2.1.5", title: "See how responsibility shifts among EC2, RDS and Lambda" }
      - id: "2.2"
        title: Know the basics of security, governance and compliance
        objectives:
          - { id: "2.2.1", title: "Find compliance information, as in AWS Artifact" }
          - { id: "2.2.2", title: "See how compliance differs by country and industry" }
          - { id: "2.2.3", title: "Protect resources with Inspector, Security Hub, GuardDuty and Shield" }
          - { id: "2.2.4", title: "Tell encryption at rest from encryption in transit" }
          - { id: "2.2.5", title: "Monitor and audit with CloudWatch, CloudTrail, AWS Config and access reports" }
          - { id: "2.2.6", title: "See how compliance differs from one service to another" }
      - id: "2.3"
        title: Know how access is managed
        objectives:
          - { id: "2.3.1", title: "Know access keys, password policies, and secrets in Secrets Manager or Systems Manager" }
          - { id: "2.3.2", title: "Authenticate with MFA, IAM Identity Center and cross-account IAM roles" }
          - { id: "2.3.3", title: "Grant least privilege with users, groups, and managed or custom policies" }
          - { id: "2.3.4", title: "Know which tasks need the root user" }
          - { id: "2.3.5", title: "Protect the root user" }
          - { id: "2.3.6", title: "Compare federation with other ways to manage identities" }
      - id: "2.4"
        title: Know the security tools and where to find help
        objectives:
          - { id: "2.4.1", title: "Know what AWS WAF, Firewall Manager, Shield and GuardDuty do" }
          - { id: "2.4.2", title: "Find third-party security products in AWS Marketplace" }
          - { id: "2.4.3", title: "Find security guidance in the Knowledge Center, Security Center and Security Blog" }
          - { id: "2.4.4", title: "Spot security issues with services such as Trusted Advisor" }
  - id: "3"
    title: Technology and services
    weight: 34
    objectives:
      - id: "3.1"
        title: Know the ways to deploy and operate
        objectives:
          - { id: "3.1.1", title: "Choose the Management Console, the CLI, SDKs, APIs or infrastructure as code (IaC)" }
          - { id: "3.1.2", title: "Choose a one-time operation or a repeatable process" }
          - { id: "3.1.3", title: "Tell cloud, hybrid and on-premises deployments apart" }
      - id: "3.2"
        title: Know the global infrastructure
        objectives:
          - { id: "3.2.1", title: "See how Regions, Availability Zones and edge locations relate" }
          - { id: "3.2.2", title: "Use several Availability Zones for high availability" }
          - { id: "3.2.3", title: "Know that Availability Zones fail independently" }
          - { id: "3.2.4", title: "Use several Regions for disaster recovery, continuity, latency or data sovereignty" }
      - id: "3.3"
        title: Know the compute services
        objectives:
          - { id: "3.3.1", title: "Match EC2 instance types, such as compute or storage optimized, to a workload" }
          - { id: "3.3.2", title: "Know when to run containers on ECS or EKS" }
          - { id: "3.3.3", title: "Know when to go serverless with Lambda or Fargate" }
          - { id: "3.3.4", title: "Link auto scaling to elasticity" }
          - { id: "3.3.5", title: "Know what load balancers do" }
      - id: "3.4"
        title: Know the database services
        objectives:
          - { id: "3.4.1", title: "Choose a managed database or one hosted on EC2" }
          - { id: "3.4.2", title: "Know the relational databases: RDS and Aurora" }
          - { id: "3.4.3", title: "Know NoSQL databases such as DynamoDB" }
          - { id: "3.4.4", title: "Know in-memory databases such as ElastiCache" }
          - { id: "3.4.5", title: "Migrate with Database Migration Service (DMS) and the Schema Conversion Tool (SCT)" }
      - id: "3.5"
        title: Know the network services
        objectives:
          - { id: "3.5.1", title: "Know subnets, gateways and the other parts of a VPC" }
          - { id: "3.5.2", title: "Secure a VPC with security groups, network ACLs and Inspector" }
          - { id: "3.5.3", title: "Know what Route 53 does" }
          - { id: "3.5.4", title: "Connect to AWS through a VPN or Direct Connect" }
      - id: "3.6"
        title: Know the storage services
        objectives:
          - { id: "3.6.1", title: "Know what object storage is for" }
          - { id: "3.6.2", title: "Tell the S3 storage classes apart" }
          - { id: "3.6.3", title: "Know block storage: EBS and instance store" }
          - { id: "3.6.4", title: "Know file storage: EFS and FSx" }
          - { id: "3.6.5", title: "Know cached file systems such as Storage Gateway" }
          - { id: "3.6.6", title: "Know what lifecycle policies are for" }
          - { id: "3.6.7", title: "Know what AWS Backup is for" }
      - id: "3.7"
        title: Know the AI, ML and analytics services
        objectives:
          - { id: "3.7.1", title: "Match SageMaker AI, Lex and other AI services to a task" }
          - { id: "3.7.2", title: "Match Athena, Kinesis, Glue and Amazon Quick to an analytics task" }
      - id: "3.8"
        title: Know the other services in scope
        objectives:
          - { id: "3.8.1", title: "Send messages and alerts with SNS, SQS and EventBridge" }
          - { id: "3.8.2", title: "Meet business needs with Amazon Connect and SES" }
          - { id: "3.8.3", title: "Pick the AWS Support option that a business needs" }
          - { id: "3.8.4", title: "Build, release and debug with CodeBuild, CodePipeline and X-Ray" }
          - { id: "3.8.5", title: "Stream desktops and applications with WorkSpaces and AppStream 2.0" }
          - { id: "3.8.6", title: "Build and host web and mobile front ends with Amplify" }
          - { id: "3.8.7", title: "Manage devices with IoT Core" }
  - id: "4"
    title: Billing, pricing and support
    weight: 12
    objectives:
      - id: "4.1"
        title: Know the ways to pay
        objectives:
          - { id: "4.1.1", title: "Choose On-Demand, Reserved, Spot, Savings Plans, dedicated options or Capacity Reservations" }
          - { id: "4.1.2", title: "Know how flexible Reserved Instances are" }
          - { id: "4.1.3", title: "Know how Reserved Instances are shared in AWS Organizations" }
          - { id: "4.1.4", title: "Know what data transfer costs: in, out, within a Region and between Regions" }
          - { id: "4.1.5", title: "Know how storage options and tiers are priced" }
      - id: "4.2"
        title: Know the tools for bills, budgets and costs
        objectives:
          - { id: "4.2.1", title: "Know what AWS Budgets and Cost Explorer do" }
          - { id: "4.2.2", title: "Know what AWS Pricing Calculator does" }
          - { id: "4.2.3", title: "Combine and allocate costs with consolidated billing in AWS Organizations" }
          - { id: "4.2.4", title: "Use cost allocation tags with the Cost and Usage Report" }
      - id: "4.3"
        title: Know where to get guidance and support
        objectives:
          - { id: "4.3.1", title: "Find AWS's documentation, whitepapers and blogs" }
          - { id: "4.3.2", title: "Use Prescriptive Guidance, the Knowledge Center and re:Post" }
          - { id: "4.3.3", title: "Compare Basic Support, Business Support+, Enterprise Support and Unified Operations" }
          - { id: "4.3.4", title: "Watch an environment and its costs with Trusted Advisor and the AWS Health Dashboard and API" }
          - { id: "4.3.5", title: "Report abuse to AWS Trust and Safety" }
          - { id: "4.3.6", title: "Know what AWS Partners do: independent software vendors, system integrators, Marketplace" }
          - { id: "4.3.7", title: "Know what AWS Partners gain: training, certification, events and volume discounts" }
          - { id: "4.3.8", title: "Know what Marketplace offers for cost management, governance and entitlement" }
          - { id: "4.3.9", title: "Get help from AWS Professional Services and AWS solutions architects" }
