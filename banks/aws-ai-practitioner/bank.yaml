format: 1
id: aws-ai-practitioner
title: AWS AI practitioner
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
  - [LLM, large language model]
  - [FM, foundation model]
  - [RAG, retrieval augmented generation]
  - [ML, machine learning]
  - [AI, artificial intelligence]
  - [generative AI, GenAI]
  - [NLP, natural language processing]
  - [RLHF, reinforcement learning from human feedback]
  - [PEFT, parameter-efficient fine-tuning]
  - [LoRA, low-rank adaptation]
  - [MCP, Model Context Protocol]
  - [PII, personally identifiable information]
  - [OCR, optical character recognition]
  - [RMSE, root mean squared error]
  - [AUC, area under the curve]
  - [PCA, principal component analysis]
  - [HPO, hyperparameter tuning, hyperparameter optimization, automatic model tuning]
  - [vector database, vector store]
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
