code: MLA-C02
title: AWS Certified Machine Learning Engineer - Associate
vendor: AWS
status: beta
next_exam: SAA-C03
summary: >-
  Preparing data for, building, deploying and running machine learning and generative AI systems on AWS,
  including foundation models, retrieval and agents.
note: |
  MLA-C02 has been in use since 29 September 2026. It is reported to be in beta until 14 January 2027,
  with 85 questions in 170 minutes.

  Practice exams here follow the standard form in AWS's guide: 65 questions, of which the real exam scores 50.
  The guide gives no duration, so 130 minutes is assumed, as for MLA-C01.

  The pass mark of 72% is only this bank's practice target. AWS publishes no conversion from raw to
  scaled scores, so its 720 does not mean 72%.
guide: https://docs.aws.amazon.com/aws-certification/latest/machine-learning-engineer-associate-02/machine-learning-engineer-associate-02.html
blueprint: MLA-C02 exam guide, December 2026
questions: 65
minutes: 130
other_form: { title: Beta, questions: 85, minutes: 170 }
pass_mark: 0.72
official_pass: 720 on a scale of 100 to 1,000
domains:
  - id: "1"
    title: Data preparation
    weight: 28
    objectives:
      - id: "1.1"
        title: Gather and store data
        objectives:
          - { id: "1.1.1", title: "Pull data from S3, EBS, EFS, RDS, DynamoDB and OpenSearch Service" }
          - { id: "1.1.2", title: "Choose and set up storage for cost, performance, structure and compliance" }
          - { id: "1.1.3", title: "Fix capacity and scalability problems in ingestion and storage" }
          - { id: "1.1.4", title: "Ingest streams with Kinesis, Apache Flink and Apache Kafka" }
          - { id: "1.1.5", title: "Match Parquet, JSON, CSV and ORC to access patterns" }
          - { id: "1.1.6", title: "Merge sources with code, AWS Glue or Apache Spark" }
          - { id: "1.1.7", title: "Set up vector databases on OpenSearch Service, RDS with pgvector or S3" }
          - { id: "1.1.8", title: "Ingest and store text, images and audio" }
          - { id: "1.1.9", title: "Load data into SageMaker Feature Store" }
      - id: "1.2"
        title: Transform data and engineer features
        objectives:
          - { id: "1.2.1", title: "Transform with AWS Glue, DataBrew, Spark on EMR and Data Wrangler" }
          - { id: "1.2.2", title: "Build and manage features in SageMaker Feature Store" }
          - { id: "1.2.3", title: "Process streaming data with Lambda or Spark" }
          - id: "1.2.4"
            title: "Engineer features: scaling, standardization, normalization, splitting, binning, log transforms"
          - { id: "1.2.5", title: "Represent text and images with embedding models" }
          - { id: "1.2.6", title: "Pre-process text with tokenization and domain-specific augmentation" }
          - { id: "1.2.7", title: "Chunk documents and extract metadata for Retrieval Augmented Generation (RAG)" }
          - { id: "1.2.8", title: "Protect data by masking, redaction and anonymization" }
          - id: "1.2.9"
            title: "Build datasets for foundation model (FM) fine-tuning, continuous pre-training and distillation"
      - id: "1.3"
        title: Check data quality and bias
        objectives:
          - { id: "1.3.1", title: "Run checks with DataBrew and AWS Glue Data Quality" }
          - { id: "1.3.2", title: "Get data labeled and annotated" }
          - { id: "1.3.3", title: "Find bias and mitigate it with splitting, shuffling and augmentation" }
          - { id: "1.3.4", title: "Use bias metrics on multimodal data: numbers, text and images" }
          - { id: "1.3.5", title: "Handle class imbalance in numbers, text and images" }
          - { id: "1.3.6", title: "Vet training data integrity: prompt-response pairs and content safety" }
          - { id: "1.3.7", title: "Clean data with outlier detection, imputation and deduplication" }
  - id: "2"
    title: ML model and foundation model development
    weight: 24
    objectives:
      - id: "2.1"
        title: Choose a modeling approach
        objectives:
          - { id: "2.1.1", title: "Pick a foundation model (FM) in Amazon Bedrock" }
          - { id: "2.1.2", title: "Pick a fine-tuning strategy for a pre-trained FM" }
          - { id: "2.1.3", title: "Compare ML and generative AI (GenAI) models, algorithms and solution templates" }
          - { id: "2.1.4", title: "Weigh custom solutions, managed services, pre-trained models and FMs" }
          - { id: "2.1.5", title: "Pick a RAG architecture pattern" }
          - { id: "2.1.6", title: "Balance ML model performance, training time and cost" }
          - { id: "2.1.7", title: "Balance AI model performance, latency and cost" }
          - { id: "2.1.8", title: "Solve problems with AI services: Textract, Rekognition, Comprehend, Transcribe" }
      - id: "2.2"
        title: Train, fine-tune and customize models
        objectives:
          - { id: "2.2.1", title: "Use SageMaker AI built-in algorithms and ML libraries" }
          - { id: "2.2.2", title: "Train in SageMaker AI script mode" }
          - { id: "2.2.3", title: "Optimize hyperparameters with SageMaker AI automatic model tuning (AMT)" }
          - { id: "2.2.4", title: "Save time with early stopping and distributed training" }
          - { id: "2.2.5", title: "Avoid overfitting, underfitting and catastrophic forgetting" }
          - { id: "2.2.6", title: "Combine models for performance or cost" }
          - { id: "2.2.7", title: "Set hyperparameters: epochs, steps and batch size" }
          - { id: "2.2.8", title: "Customize with prompt engineering and fine-tuning" }
          - { id: "2.2.9", title: "Improve retrieval and embedding models" }
      - id: "2.3"
        title: Evaluate models and AI systems
        objectives:
          - id: "2.3.1"
            title: "Make experiments reproducible with MLflow, Bedrock evaluations and Prompt Management"
          - { id: "2.3.2", title: "Set performance baselines and detect drift" }
          - { id: "2.3.3", title: "Test shadow variants against production variants" }
          - { id: "2.3.4", title: "Explain predictions" }
          - { id: "2.3.5", title: "Fix convergence problems" }
          - { id: "2.3.6", title: "Evaluate traditional ML and GenAI models" }
          - { id: "2.3.7", title: "Add human evaluation and human-in-the-loop workflows" }
          - { id: "2.3.8", title: "Score text with NLP metrics: BLEU, ROUGE, BERTScore, semantic similarity" }
          - { id: "2.3.9", title: "Assess AI output for quality and bias, including with LLM-as-a-judge" }
          - { id: "2.3.10", title: "Monitor a RAG system and its retrieval accuracy" }
  - id: "3"
    title: Deployment and orchestration
    weight: 24
    objectives:
      - id: "3.1"
        title: Choose and run deployment infrastructure
        objectives:
          - { id: "3.1.1", title: "Pick compute and a deployment target" }
          - { id: "3.1.2", title: "Pick orchestrators and multi-model or multi-container deployments" }
          - { id: "3.1.3", title: "Pick an inference strategy, such as real-time or batch" }
          - { id: "3.1.4", title: "Compare FM deployment options" }
          - { id: "3.1.5", title: "Bring outside models to SageMaker AI or Bedrock Custom Model Import" }
          - { id: "3.1.6", title: "Set up agents, their tools and communication protocols" }
          - { id: "3.1.7", title: "Host FMs and allocate their resources" }
          - { id: "3.1.8", title: "Configure RAG retrieval strategies and reranking" }
      - id: "3.2"
        title: Provision resources
        objectives:
          - { id: "3.2.1", title: "Weigh on-demand against provisioned resources" }
          - { id: "3.2.2", title: "Automate provisioning across stacks and orchestration services" }
          - { id: "3.2.3", title: "Build and update containers" }
          - { id: "3.2.4", title: "Set up SageMaker AI endpoints in a VPC" }
          - { id: "3.2.5", title: "Deploy models with the SageMaker AI SDK for Python, AWS CLI and Boto3" }
          - { id: "3.2.6", title: "Pick auto scaling metrics" }
          - { id: "3.2.7", title: "Run Bedrock knowledge bases: vector databases, indexing and retrieval" }
          - { id: "3.2.8", title: "Build retrieval pipelines" }
          - { id: "3.2.9", title: "Manage agent state" }
          - { id: "3.2.10", title: "Scale GPU workloads" }
          - { id: "3.2.11", title: "Provide infrastructure for agentic workflows" }
      - id: "3.3"
        title: Automate orchestration and CI/CD for MLOps
        objectives:
          - { id: "3.3.1", title: "Automate deployment strategies and rollbacks" }
          - id: "3.3.2"
            title: "Set up and debug CodeBuild, CodeCommit, CodeDeploy, CodePipeline and CodeConnections"
          - { id: "3.3.3", title: "Set up jobs for training and inference" }
          - { id: "3.3.4", title: "Automate tests in CI/CD pipelines" }
          - { id: "3.3.5", title: "Automate retraining" }
          - { id: "3.3.6", title: "Version models with SageMaker Model Registry and MLflow" }
          - { id: "3.3.7", title: "Keep prompts in Bedrock Prompt Management" }
          - { id: "3.3.8", title: "Automate agent deployment and versioning" }
          - { id: "3.3.9", title: "Test AI models and prompts" }
          - { id: "3.3.10", title: "Automate FM deployment and version fine-tuned models" }
          - { id: "3.3.11", title: "Orchestrate RAG updates and knowledge base refreshes" }
  - id: "4"
    title: Operations, monitoring and security
    weight: 24
    objectives:
      - id: "4.1"
        title: Monitor models and agents
        objectives:
          - id: "4.1.1"
            title: "Watch models with CloudWatch generative AI observability, Bedrock Model Evaluation, drift detection"
          - { id: "4.1.2", title: "Catch errors and anomalies in workflows" }
          - { id: "4.1.3", title: "Detect shifts in data distribution" }
          - { id: "4.1.4", title: "Run A/B tests in production" }
          - { id: "4.1.5", title: "Watch agents for coordination failures, truncated streaming and tool failures" }
          - { id: "4.1.6", title: "Watch FM performance with Bedrock evaluations" }
      - id: "4.2"
        title: Manage cost and performance
        objectives:
          - { id: "4.2.1", title: "Pick instance families for inference" }
          - { id: "4.2.2", title: "Troubleshoot with CloudWatch, Bedrock AgentCore Observability and X-Ray" }
          - { id: "4.2.3", title: "Build dashboards of performance metrics" }
          - { id: "4.2.4", title: "Balance cost, performance and reliability when sizing capacity" }
          - { id: "4.2.5", title: "Use cost management tools and cost quotas" }
          - { id: "4.2.6", title: "Pick purchasing options" }
          - { id: "4.2.7", title: "Estimate the cost of FM inference" }
          - { id: "4.2.8", title: "Track the resource consumption of agents" }
          - { id: "4.2.9", title: "Cut FM inference costs by optimizing usage" }
          - { id: "4.2.10", title: "Track token, embedding and vector database storage costs" }
      - id: "4.3"
        title: Secure workloads and endpoints
        objectives:
          - { id: "4.3.1", title: "Scan code and images for vulnerabilities in CI/CD with CodeGuru and Inspector" }
          - { id: "4.3.2", title: "Grant least privilege access to artifacts" }
          - { id: "4.3.3", title: "Write IAM policies and roles" }
          - { id: "4.3.4", title: "Log, audit and check compliance with CloudTrail and AWS Config" }
          - { id: "4.3.5", title: "Diagnose security problems" }
          - { id: "4.3.6", title: "Isolate systems with VPCs, subnets and security groups" }
          - { id: "4.3.7", title: "Find and mitigate security risks and vulnerabilities" }
          - { id: "4.3.8", title: "Pick credentials for FMs: Bedrock API keys or IAM credentials" }
          - { id: "4.3.9", title: "Protect sensitive data and apply responsible AI policies with Bedrock Guardrails" }
