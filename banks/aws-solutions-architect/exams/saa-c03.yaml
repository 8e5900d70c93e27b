code: SAA-C03
title: AWS Certified Solutions Architect - Associate
vendor: AWS
status: current
next_exam: MLA-C02
summary: >-
  Designing secure, resilient, high-performing and cost-optimized systems on AWS, for people with about a year of
  practice: identity, networks, compute, storage, databases and disaster recovery.
note: |
  Practice exams here follow AWS's guide: 65 questions, of which the real exam scores 50. The guide gives no
  duration, so the 130 minutes come from third parties. The objectives paraphrase the guide's skills;
  the guide also lists background knowledge for each task.

  The pass mark of 72% is only this bank's practice target. AWS publishes no conversion from raw to
  scaled scores, so its 720 does not mean 72%.
guide: https://docs.aws.amazon.com/aws-certification/latest/solutions-architect-associate-03/solutions-architect-associate-03.html
blueprint: SAA-C03 exam guide, December 2026
questions: 65
minutes: 130
pass_mark: 0.72
official_pass: 720 on a scale of 100 to 1,000
domains:
  - id: "1"
    title: Secure architectures
    weight: 30
    objectives:
      - id: "1.1"
        title: Control who can reach AWS resources
        objectives:
          - { id: "1.1.1", title: "Protect root users and IAM users with MFA and other safeguards" }
          - { id: "1.1.2", title: "Organize permissions with IAM users, groups, roles and policies" }
          - { id: "1.1.3", title: "Grant access through roles: AWS STS, role switching and cross-account access" }
          - { id: "1.1.4", title: "Govern many accounts with Control Tower and service control policies (SCPs)" }
          - { id: "1.1.5", title: "Know when a resource policy is the right tool" }
          - { id: "1.1.6", title: "Know when a directory service calls for federation with IAM roles" }
      - id: "1.2"
        title: Protect workloads and applications
        objectives:
          - { id: "1.2.1", title: "Secure a VPC with security groups, network ACLs, route tables and NAT gateways" }
          - { id: "1.2.2", title: "Segment a network into public and private subnets" }
          - { id: "1.2.3", title: "Defend applications with Shield, AWS WAF, Secrets Manager and IAM Identity Center" }
          - { id: "1.2.4", title: "Protect VPN and Direct Connect links between AWS and other networks" }
      - id: "1.3"
        title: Choose controls that protect data
        objectives:
          - { id: "1.3.1", title: "Match AWS services to compliance rules" }
          - { id: "1.3.2", title: "Use AWS KMS and other means of encryption at rest" }
          - { id: "1.3.3", title: "Use TLS and Certificate Manager (ACM) for encryption in transit" }
          - { id: "1.3.4", title: "Control who can use and manage encryption keys" }
          - { id: "1.3.5", title: "Back up and replicate data" }
          - { id: "1.3.6", title: "Set policies that govern access to data, its lifecycle and its protection" }
          - { id: "1.3.7", title: "Plan key rotation and certificate renewal" }
  - id: "2"
    title: Resilient architectures
    weight: 26
    objectives:
      - id: "2.1"
        title: Build systems whose parts are loosely coupled and can scale
        objectives:
          - { id: "2.1.1", title: "Fit event-driven, microservice and multi-tier designs to a need" }
          - { id: "2.1.2", title: "Decide how each component scales" }
          - { id: "2.1.3", title: "Pick services for loose coupling, such as queues and publish/subscribe messaging" }
          - { id: "2.1.4", title: "Know when containers fit: ECS and EKS" }
          - { id: "2.1.5", title: "Know when serverless patterns fit: Lambda and Fargate" }
          - { id: "2.1.6", title: "Match compute, storage, network and database technologies to a need" }
          - { id: "2.1.7", title: "Use purpose-built services in a scalable design" }
      - id: "2.2"
        title: Build for high availability and fault tolerance
        objectives:
          - { id: "2.2.1", title: "Keep infrastructure in its intended state through automation" }
          - { id: "2.2.2", title: "Pick services that survive the loss of an Availability Zone or a Region" }
          - { id: "2.2.3", title: "Choose availability metrics that reflect what the business needs" }
          - { id: "2.2.4", title: "Remove single points of failure" }
          - { id: "2.2.5", title: "Keep data durable and available with backups and other copies" }
          - { id: "2.2.6", title: "Match a disaster recovery (DR) strategy to an RPO and an RTO" }
          - { id: "2.2.7", title: "Make legacy applications more reliable, even when their code cannot change" }
          - { id: "2.2.8", title: "Use purpose-built services in a highly available design" }
  - id: "3"
    title: High-performing architectures
    weight: 24
    objectives:
      - id: "3.1"
        title: Choose storage that is fast and can grow
        objectives:
          - { id: "3.1.1", title: "Pick and configure S3, EFS, EBS and other storage for performance" }
          - { id: "3.1.2", title: "Pick storage that keeps up with growth" }
      - id: "3.2"
        title: Choose compute that is fast and elastic
        objectives:
          - { id: "3.2.1", title: "Decouple components so that each scales on its own" }
          - { id: "3.2.2", title: "Choose the metrics and conditions that trigger scaling" }
          - { id: "3.2.3", title: "Match EC2 instance types and other compute features to a need" }
          - { id: "3.2.4", title: "Size resources, such as the memory of a Lambda function" }
      - id: "3.3"
        title: Choose databases that perform
        objectives:
          - { id: "3.3.1", title: "Set up read replicas for a need" }
          - { id: "3.3.2", title: "Lay out a database architecture" }
          - { id: "3.3.3", title: "Choose an engine, such as MySQL or PostgreSQL, for performance" }
          - { id: "3.3.4", title: "Choose among Aurora, DynamoDB and other types of database" }
          - { id: "3.3.5", title: "Add a cache, such as ElastiCache" }
      - id: "3.4"
        title: Choose networks that are fast and can grow
        objectives:
          - { id: "3.4.1", title: "Lay out global, hybrid and multi-tier network topologies" }
          - { id: "3.4.2", title: "Configure a network with room to grow" }
          - { id: "3.4.3", title: "Decide where to place resources" }
          - { id: "3.4.4", title: "Choose how to balance load" }
      - id: "3.5"
        title: Ingest and transform data at speed
        objectives:
          - { id: "3.5.1", title: "Set up and protect a data lake, as with Lake Formation" }
          - { id: "3.5.2", title: "Plan for streaming data, as with Kinesis" }
          - { id: "3.5.3", title: "Plan data transfers, as with DataSync and Storage Gateway" }
          - { id: "3.5.4", title: "Visualize data, as with Amazon Quick" }
          - { id: "3.5.5", title: "Pick EMR or other compute to process data" }
          - { id: "3.5.6", title: "Configure ingestion for the size, speed and frequency of the data" }
          - { id: "3.5.7", title: "Convert data formats, such as CSV to Parquet" }
  - id: "4"
    title: Cost-optimized architectures
    weight: 20
    objectives:
      - id: "4.1"
        title: Control the cost of storage
        objectives:
          - { id: "4.1.1", title: "Plan how data is stored, such as batched or individual uploads to S3" }
          - { id: "4.1.2", title: "Right-size storage" }
          - { id: "4.1.3", title: "Find the cheapest way to move data into AWS storage" }
          - { id: "4.1.4", title: "Know when storage needs auto scaling" }
          - { id: "4.1.5", title: "Manage objects with S3 Lifecycle rules" }
          - { id: "4.1.6", title: "Choose how to back up or archive data" }
          - { id: "4.1.7", title: "Pick a service to migrate data into storage" }
          - { id: "4.1.8", title: "Match a storage tier to an access pattern" }
          - { id: "4.1.9", title: "Plan the lifecycle of stored data" }
          - { id: "4.1.10", title: "Find the cheapest storage service that fits: S3, EBS, EFS or FSx" }
      - id: "4.2"
        title: Control the cost of compute
        objectives:
          - { id: "4.2.1", title: "Choose an Application (Layer 7), Network (Layer 4) or Gateway Load Balancer" }
          - { id: "4.2.2", title: "Weigh horizontal scaling, vertical scaling and EC2 hibernation" }
          - { id: "4.2.3", title: "Find the cheapest compute that fits: Lambda, Fargate or EC2" }
          - { id: "4.2.4", title: "Decide how much availability production and non-production workloads need" }
          - { id: "4.2.5", title: "Match an instance family to a workload" }
          - { id: "4.2.6", title: "Right-size instances" }
      - id: "4.3"
        title: Control the cost of databases
        objectives:
          - { id: "4.3.1", title: "Set backup retention and snapshot frequency" }
          - { id: "4.3.2", title: "Choose an engine, such as MySQL or PostgreSQL, for cost" }
          - { id: "4.3.3", title: "Compare the costs of DynamoDB, RDS and serverless databases" }
          - { id: "4.3.4", title: "Save with the right type of database, such as time series or columnar" }
          - { id: "4.3.5", title: "Move schemas and data to another location or engine" }
      - id: "4.4"
        title: Control the cost of networks
        objectives:
          - { id: "4.4.1", title: "Choose one shared NAT gateway or one in each Availability Zone" }
          - { id: "4.4.2", title: "Connect through Direct Connect, a VPN or the internet" }
          - { id: "4.4.3", title: "Route for low transfer costs: Regions, Availability Zones, VPC endpoints, Global Accelerator" }
          - { id: "4.4.4", title: "Know when a content delivery network (CDN) and edge caching pay off" }
          - { id: "4.4.5", title: "Find network savings in an existing workload" }
          - { id: "4.4.6", title: "Choose how to throttle requests" }
          - { id: "4.4.7", title: "Size bandwidth: one VPN or several, and the speed of Direct Connect" }
