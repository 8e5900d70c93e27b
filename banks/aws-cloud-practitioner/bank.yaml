format: 1
id: aws-cloud-practitioner
title: AWS cloud practitioner
licence: CC-BY-4.0
about: >-
  These questions and lessons are original. A language model wrote them from AWS's public documentation, and a
  second model checked each question that shows a review date by solving it without seeing the answer, and confirmed
  many of the deciding facts in the sources. No person has reviewed them. None comes from a real exam, and AWS does
  not endorse them.
authors:
  - id: model-writer
    name: Cutscore question writer
    role: Language model
    bio: >-
      A language model that writes each question from the pages of AWS's documentation listed under it,
      taking facts and no wording. It has opened no exam dump and no other practice bank to do so.
  - id: model-checker
    name: Cutscore blind checker
    role: Language model
    bio: >-
      A language model that did not write the question. It solves it without the key, consults the sources,
      and has the question rewritten or dropped if it disagrees or can defend a second option.
synonyms:
  - [CI/CD, continuous integration, continuous delivery, continuous deployment, CodePipeline]
  - [IaC, infrastructure as code]
  - [artifact, artefact]
  - [ETL, extract transform load]
  - [AZ, Availability Zone]
  - [VPC, virtual private cloud]
  - [IAM, Identity and Access Management]
  - [KMS, Key Management Service]
  - [SCP, service control policy]
  - [MFA, multi-factor authentication]
  - [S3, Simple Storage Service]
  - [EC2, Elastic Compute Cloud]
  - [K8s, Kubernetes]
  - [ALB, Application Load Balancer]
  - [NLB, Network Load Balancer]
  - [ELB, Elastic Load Balancing]
  - [ASG, Auto Scaling group]
  - [NACL, network ACL]
  - [CDN, content delivery network]
  - [DR, disaster recovery]
  - [HA, high availability]
  - [RPO, recovery point objective]
  - [RTO, recovery time objective]
  - [RI, Reserved Instance]
  - [SSO, single sign-on]
  - [DDoS, distributed denial of service]
  - [DLQ, dead-letter queue]
  - [SQS, Simple Queue Service]
  - [SNS, Simple Notification Service]
  - [EBS, Elastic Block Store]
  - [EFS, Elastic File System]
  - [RDS, Relational Database Service]
  - [DMS, Database Migration Service]
  - [TCO, total cost of ownership]
  - [CAF, Cloud Adoption Framework]
  - [CapEx, capital expense]
  - [OpEx, operating expense]
  - [BYOL, bring your own license]
