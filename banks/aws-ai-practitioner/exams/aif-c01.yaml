code: AIF-C01
title: AWS Certified AI Practitioner
vendor: AWS
status: current
next_exam: MLA-C02
summary: >-
  The basics of AI, machine learning and generative AI on AWS, for people who use them rather than build them:
  foundation models, prompts, agents, responsible AI, security and governance.
note: |
  Practice exams here follow AWS's guide: 65 questions, of which the real exam scores 50. The exam can include
  ordering and matching questions. The guide gives no duration, so the 90 minutes come from third parties.

  The pass mark of 70% is only this bank's practice target. AWS publishes no conversion from raw to
  scaled scores, so its 700 does not mean 70%.
guide: https://docs.aws.amazon.com/aws-certification/latest/ai-practitioner-01/ai-practitioner-01.html
blueprint: AIF-C01 exam guide, December 2026
questions: 65
minutes: 90
pass_mark: 0.70
official_pass: 700 on a scale of 100 to 1,000
domains:
  - id: "1"
    title: AI and ML basics
    weight: 20
    objectives:
      - id: "1.1"
        title: Know the core ideas and vocabulary of AI
        objectives:
          - { id: "1.1.1", title: "Know the vocabulary: model, algorithm, training, inference, fit, neural network, NLP, LLM" }
          - { id: "1.1.2", title: "Tell AI, ML, deep learning, generative AI and agentic AI apart" }
          - { id: "1.1.3", title: "Compare real-time, batch, asynchronous and serverless inference" }
          - { id: "1.1.4", title: "Recognize kinds of data: labeled, unlabeled, structured, unstructured, tabular, time series" }
          - { id: "1.1.5", title: "Compare supervised, unsupervised and reinforcement learning" }
      - id: "1.2"
        title: Match AI to real problems
        objectives:
          - { id: "1.2.1", title: "See where AI pays off: automation, scale and support for human decisions" }
          - { id: "1.2.2", title: "See when cost or the need for an exact result rules ML out" }
          - { id: "1.2.3", title: "Choose among regression, classification and clustering" }
          - { id: "1.2.4", title: "Recognize computer vision, NLP, speech recognition, recommendations, fraud detection and forecasting in use" }
          - { id: "1.2.5", title: "Know what SageMaker AI, Comprehend, Lex, Polly, Transcribe and Translate do" }
          - { id: "1.2.6", title: "Choose traditional ML or a foundation model, given regulation, explainability and operating limits" }
      - id: "1.3"
        title: Follow a model from data to production
        objectives:
          - { id: "1.3.1", title: "Tell the stages of an ML pipeline apart" }
          - { id: "1.3.2", title: "Know where foundation models come from: open source, pre-trained or custom" }
          - { id: "1.3.3", title: "Serve a model through a managed API or a self-hosted one" }
          - { id: "1.3.4", title: "Place Bedrock, SageMaker AI, Amazon Quick and Kiro in the pipeline" }
          - { id: "1.3.5", title: "Understand MLOps: experiments, repeatability, technical debt, monitoring and retraining" }
          - { id: "1.3.6", title: "Judge a model by accuracy, precision, recall, F1 score, cost and ROI" }
  - id: "2"
    title: Generative AI basics
    weight: 24
    objectives:
      - id: "2.1"
        title: Understand how generative AI works
        objectives:
          - { id: "2.1.1", title: "Know tokens, chunking, embeddings, vectors, transformers, and multimodal and diffusion models" }
          - { id: "2.1.2", title: "Spot uses for generative AI: summaries, assistants, translation, code, search and media" }
          - { id: "2.1.3", title: "Follow the foundation model lifecycle, from data selection and pre-training to feedback" }
          - { id: "2.1.4", title: "See how token-based pricing shapes the cost and performance of inference" }
          - { id: "2.1.5", title: "Understand what context engineering does for an application" }
          - { id: "2.1.6", title: "Understand agents: tools, memory, orchestration, multi-agent patterns and Model Context Protocol (MCP)" }
      - id: "2.2"
        title: Weigh what generative AI can and cannot do for a business
        objectives:
          - { id: "2.2.1", title: "Know the strengths of generative AI: adaptability, responsiveness, conversation and content creation" }
          - { id: "2.2.2", title: "Know its weaknesses: hallucinations, nondeterminism, inaccuracy and poor interpretability" }
          - { id: "2.2.3", title: "Weigh model type, capability, compliance, latency and cost" }
          - { id: "2.2.4", title: "Measure business value: ROI, efficiency, conversion rate, revenue per user, customer lifetime value" }
      - id: "2.3"
        title: Know what AWS offers for generative AI
        objectives:
          - { id: "2.3.1", title: "Choose among Bedrock, AgentCore, SageMaker AI, JumpStart, Amazon Quick, Kiro and Strands Agents" }
          - { id: "2.3.2", title: "See how AWS services lower the barrier to entry, cost and time to market" }
          - { id: "2.3.3", title: "Know what AWS infrastructure contributes to security, compliance and safety" }
          - { id: "2.3.4", title: "Weigh token pricing, Provisioned Throughput, custom models and Regional coverage against cost" }
  - id: "3"
    title: Working with foundation models
    weight: 28
    objectives:
      - id: "3.1"
        title: Design an application around a foundation model
        objectives:
          - { id: "3.1.1", title: "Pick a model by modality, languages, size, input length, latency and prompt caching" }
          - { id: "3.1.2", title: "Predict how temperature, length limits and other inference parameters change a response" }
          - { id: "3.1.3", title: "Understand Retrieval Augmented Generation (RAG) and Bedrock Knowledge Bases" }
          - { id: "3.1.4", title: "Pick a vector database: OpenSearch Service, Aurora, Neptune or RDS for PostgreSQL" }
          - { id: "3.1.5", title: "Compare the costs of in-context learning, RAG, fine-tuning, distillation and pre-training" }
          - { id: "3.1.6", title: "Know what AI agents do and where a business can use them" }
      - id: "3.2"
        title: Write and manage prompts
        objectives:
          - { id: "3.2.1", title: "Know the parts of a prompt: instruction, context and negative prompts" }
          - { id: "3.2.2", title: "Use zero-shot, single-shot, few-shot and chain-of-thought prompts, and prompt templates" }
          - { id: "3.2.3", title: "Improve responses through specific, concise prompts, experiments and guardrails" }
          - { id: "3.2.4", title: "Recognize prompt exposure, poisoning, hijacking and jailbreaking" }
          - { id: "3.2.5", title: "Store and version prompts with Bedrock Prompt Management" }
      - id: "3.3"
        title: Understand how foundation models are trained and tuned
        objectives:
          - { id: "3.3.1", title: "Tell pre-training, continuous pre-training, fine-tuning and distillation apart" }
          - { id: "3.3.2", title: "Compare instruction tuning, domain adaptation and transfer learning" }
          - { id: "3.3.3", title: "Prepare fine-tuning data: curation, labeling, representativeness and human feedback (RLHF)" }
      - id: "3.4"
        title: Evaluate foundation models and their applications
        objectives:
          - { id: "3.4.1", title: "Choose among human review, benchmark datasets and Bedrock Model Evaluation" }
          - { id: "3.4.2", title: "Score output with ROUGE, BLEU, BERTScore or LLM-as-a-judge" }
          - { id: "3.4.3", title: "Judge whether a model serves business goals such as productivity and engagement" }
          - { id: "3.4.4", title: "Evaluate RAG applications, agents and workflows" }
          - { id: "3.4.5", title: "Track task completion rate, user satisfaction and cost per interaction" }
  - id: "4"
    title: Responsible AI
    weight: 14
    objectives:
      - id: "4.1"
        title: Understand how to build AI responsibly
        objectives:
          - { id: "4.1.1", title: "Tell fairness, bias, inclusivity, robustness, safety and veracity apart" }
          - { id: "4.1.2", title: "Support responsible AI with tools such as Bedrock Guardrails" }
          - { id: "4.1.3", title: "Weigh sustainability and environmental impact when choosing a model" }
          - { id: "4.1.4", title: "Spot legal risks: intellectual property claims, biased output, hallucinations and harm to users" }
          - { id: "4.1.5", title: "Recognize datasets that are balanced, diverse, inclusive and curated" }
          - { id: "4.1.6", title: "Link bias and variance to underfitting, overfitting and effects on demographic groups" }
          - { id: "4.1.7", title: "Find bias and untruths through subgroup analysis, label quality checks and human audits" }
      - id: "4.2"
        title: Understand transparency and explainability
        objectives:
          - { id: "4.2.1", title: "Tell transparent, explainable models from opaque ones" }
          - { id: "4.2.2", title: "Learn about a model from SageMaker Model Cards, Bedrock evaluations and open source licenses" }
          - { id: "4.2.3", title: "Balance transparency and interpretability against safety and performance" }
          - { id: "4.2.4", title: "Apply human-centered design: user feedback and openness about AI decisions" }
  - id: "5"
    title: Security, compliance and governance
    weight: 14
    objectives:
      - id: "5.1"
        title: Know how AI systems are secured
        objectives:
          - { id: "5.1.1", title: "Secure AI with IAM, encryption, Macie, PrivateLink, Guardrails, and AgentCore Identity and Policy" }
          - { id: "5.1.2", title: "Trace origins with source citations, data lineage, catalogs and SageMaker Model Cards" }
          - { id: "5.1.3", title: "Protect the quality, privacy and integrity of data, and control access to it" }
          - { id: "5.1.4", title: "Address prompt injection, data leakage, toxicity, vulnerabilities and the need for audit trails" }
          - { id: "5.1.5", title: "Catch hallucinations with RAG grounding, output validation and confidence scores" }
      - id: "5.2"
        title: Know how AI systems are governed and kept compliant
        objectives:
          - { id: "5.2.1", title: "Support compliance with AWS Config, Inspector, Artifact, CloudTrail and Trusted Advisor" }
          - { id: "5.2.2", title: "Govern data through lifecycles, retention, residency, logging and monitoring" }
          - { id: "5.2.3", title: "Follow policies, reviews and frameworks such as the Generative AI Security Scoping Matrix" }
