code: MLS-C01
title: AWS Certified Machine Learning - Specialty
vendor: AWS
status: retired
last_day: 2026-03-31
summary: >-
  The former specialty exam, with more on data analysis, algorithms and statistics than the associate exam has.
note: |
  The last day to take this exam was 31 March 2026, and it has no direct successor. The nearest exam
  that you can still take is MLA-C02, which has less statistics and much more generative AI.

  The pass mark of 75% is only this bank's practice target. AWS publishes no conversion from raw to
  scaled scores, so its 750 does not mean 75%.
guide: https://docs.aws.amazon.com/aws-certification/latest/machine-learning-specialty-01/machine-learning-specialty-01.html
blueprint: MLS-C01 exam guide, December 2026
questions: 65
minutes: 180
pass_mark: 0.75
official_pass: 750 on a scale of 100 to 1,000
domains:
  - id: "1"
    title: Data engineering
    weight: 20
    objectives:
      - { id: "1.1", title: "Choose data sources and storage" }
      - { id: "1.2", title: "Ingest batches and streams" }
      - { id: "1.3", title: "Transform data at scale" }
  - id: "2"
    title: Exploratory data analysis
    weight: 24
    objectives:
      - { id: "2.1", title: "Clean, prepare and label data" }
      - { id: "2.2", title: "Engineer features" }
      - { id: "2.3", title: "Explore data with plots, statistics and clusters" }
  - id: "3"
    title: Modelling
    weight: 36
    objectives:
      - { id: "3.1", title: "Turn a business need into an ML problem" }
      - { id: "3.2", title: "Choose a model" }
      - { id: "3.3", title: "Run training" }
      - { id: "3.4", title: "Tune hyperparameters" }
      - { id: "3.5", title: "Measure and compare models" }
  - id: "4"
    title: Implementation and operations
    weight: 20
    objectives:
      - { id: "4.1", title: "Build for speed, scale and resilience" }
      - { id: "4.2", title: "Choose ML services and features" }
      - { id: "4.3", title: "Secure ML systems" }
      - { id: "4.4", title: "Deploy and run models" }
