id: analytics-service-choice
title: Choosing an analytics service
summary: >-
  Data is collected, prepared, queried and presented, and AWS has a service for each step. The step that a scenario
  describes decides the service.
objectives:
  CLF-C02: ["3.7.2"]
lesson: |
  Analytics is a sequence of steps. Work out which step a scenario describes.

  ### Collect

  **Streaming data** arrives continuously, as website clicks and sensor readings do. **Amazon Kinesis Data Streams**
  captures it and makes it available to applications in real time. **Amazon Data Firehose** loads streaming data into
  destinations such as Amazon S3.

  ### Prepare

  **AWS Glue** is a serverless service for **extract, transform, and load (ETL)**: taking data from its sources,
  cleaning it, and writing it somewhere for analysis. Its **crawlers** discover the **schema**, or structure, of data,
  and record it in the **Data Catalog**, which other services share.

  ### Query and process

  - **Amazon Athena** runs SQL on files where they lie in Amazon S3. It is serverless, needs no loading, and charges for
    the queries that you run.
  - **Amazon Redshift** is a **data warehouse**, a database that gathers data from many systems and is optimized for
    complex queries over very large tables.
  - **Amazon EMR** runs open source big data frameworks, such as Apache Spark, Hadoop and HBase, and can give you full
    control of the cluster.

  ### Present

  **Amazon Quick** includes **business intelligence (BI)**: interactive charts and dashboards for people who do not
  write queries. It grew out of Amazon QuickSight, which continues as its Quick Sight feature. Some of AWS's
  documentation calls it AWS Quick.

  | The scenario stresses | Think of |
  | --- | --- |
  | Events as they happen | Kinesis |
  | ETL, or a catalog of data | Glue |
  | Occasional SQL on files in Amazon S3 | Athena |
  | Heavy, regular reporting with many joins | Redshift |
  | Open source frameworks on a cluster | EMR |
  | Dashboards | Quick |

  The services work together. For example, Glue catalogs files, Athena queries them, and Quick charts the results.
sources:
  - title: "Overview of AWS: Analytics"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/analytics.html
    checked: 2026-12-31
  - title: "Athena: When should I use Athena?"
    url: https://docs.aws.amazon.com/athena/latest/ug/when-should-i-use-ate.html
    checked: 2026-12-31
  - title: "Glue: What is AWS Glue?"
    url: https://docs.aws.amazon.com/glue/latest/dg/what-is-glue.html
    checked: 2026-12-31
  - title: "Quick: What is Quick?"
    url: https://docs.aws.amazon.com/quick/latest/userguide/what-is.html
    checked: 2026-12-31
questions:
  - id: one-off-question-about-logs
    title: Running occasional SQL on files in Amazon S3
    type: single
    difficulty: easy
    stem: >-
      A company keeps web server logs as files in Amazon S3. A few times each month, an analyst needs to run ad hoc SQL
      queries on them. The company does not want to load the data elsewhere or set up a cluster or data warehouse. Which
      AWS service meets these requirements?
    clues:
      - ad hoc SQL queries
      - does not want to load the data elsewhere
    options:
      - id: redshift
        text: Amazon Redshift
        why: >-
          Even to query files in place, the company would first have to set up a data warehouse, provisioned or
          serverless.
      - id: emr
        text: Amazon EMR
        why: >-
          A big data platform has to be configured before its frameworks can be used, which is excessive for a few
          queries.
      - id: athena
        text: Amazon Athena
        correct: true
        why: >-
          The analyst defines a table over the files and queries them where they are, with no infrastructure to create.
      - id: kinesis
        text: Amazon Kinesis
        why: It handles data as it streams in, and is not a way to query files that are already stored.
    quick_answer: Athena runs SQL directly on data in Amazon S3, with nothing to provision.
    explanation: >-
      Amazon Athena is a serverless, interactive query service. The analyst describes the layout of the log files as a
      table and then uses standard SQL, while the data stays in its bucket. The company pays for the queries that are
      run, so weeks without questions cost nothing beyond storage. Redshift and EMR can both run SQL too, and would earn
      their setup under heavy reporting or custom big data processing. The mention of SQL therefore does not settle the
      matter. Occasional queries, data already in Amazon S3 and no infrastructure together indicate Athena.
    trap: Assuming that SQL analysis always requires loading data into a database.
    sources:
      - title: "Athena: When should I use Athena?"
        url: https://docs.aws.amazon.com/athena/latest/ug/when-should-i-use-ate.html
        checked: 2026-12-31
      - title: "Overview of AWS: Analytics"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/analytics.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: taps-from-ride-app
    title: Capturing events as they happen
    type: single
    difficulty: easy
    stem: >-
      A ride-hailing company's mobile app sends location updates from hundreds of thousands of phones continuously. The
      company needs a service that will receive the updates and make them available to its pricing application within a
      second. Which AWS service meets these requirements?
    clues:
      - continuously
      - within a second
    options:
      - id: kinesis
        text: Amazon Kinesis
        correct: true
        why: >-
          Kinesis Data Streams captures records from very large numbers of sources, and applications can read them
          within milliseconds.
      - id: glue
        text: AWS Glue
        why: Its jobs can transform data that they read from a stream, but phones cannot send their updates to it.
      - id: athena
        text: Amazon Athena
        why: Queries run against data that has been stored already, so something else would have to receive the updates.
      - id: redshift
        text: Amazon Redshift
        why: A warehouse analyzes accumulated data, and is not meant to be the receiving point for a mass of phones.
    quick_answer: Kinesis collects streaming data and makes it available in real time.
    explanation: >-
      Streaming data is produced continuously, in small records, by many sources at once. Amazon Kinesis Data Streams is
      built to take in such data at scale and hand it to applications almost immediately, so the pricing application can
      react to demand as it changes. The other services come later in a pipeline. The same updates might afterward be
      cleaned by Glue, stored, and examined with Athena or Redshift to find long-term trends. When a scenario is about
      receiving clicks, telemetry or locations in real time, it describes the collection step, and that is Kinesis.
    trap: Choosing a service that analyzes stored data for the job of receiving live data.
    sources:
      - title: "Overview of AWS: Analytics"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/analytics.html
        checked: 2026-12-31
      - title: "Glue: What is AWS Glue?"
        url: https://docs.aws.amazon.com/glue/latest/dg/what-is-glue.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: supplier-files-in-many-layouts
    title: Discovering and cleaning data before analysis
    type: single
    difficulty: medium
    stem: >-
      A retailer receives data from dozens of sources in different formats. It needs a serverless service that will
      discover the structure of each source and record it centrally. The service must also run scheduled jobs that clean
      the data and load it into Amazon S3. Which AWS service meets these requirements?
    clues:
      - discover the structure of each source
      - scheduled jobs that clean the data
    options:
      - id: athena
        text: Amazon Athena
        why: >-
          It reads table definitions from a catalog in order to run queries, and relies on another service's crawlers to
          discover them.
      - id: emr
        text: Amazon EMR
        why: >-
          Its frameworks could run cleaning code that the retailer writes, but it has no crawlers to discover and
          catalog the sources.
      - id: quick
        text: Amazon Quick
        why: >-
          Its analytics features prepare data for dashboards, and are not a central catalog and ETL pipeline for other
          tools.
      - id: glue
        text: AWS Glue
        correct: true
        why: >-
          Crawlers infer each schema and store it in the Data Catalog, and serverless ETL jobs transform and load the
          data on a schedule.
    quick_answer: AWS Glue catalogs data and runs serverless ETL jobs.
    explanation: >-
      AWS Glue is a data integration service, responsible for getting data ready before anyone analyzes it. Its crawlers
      examine sources and write their table definitions to the AWS Glue Data Catalog. Its jobs perform extract,
      transform, and load (ETL) work on a schedule, on demand or after an event, with no servers to manage. Athena, EMR
      and Redshift can all use the resulting catalog, which is why they are often mentioned alongside Glue. Words such
      as discover, catalog, clean and ETL belong to the preparation step, and not to querying or presenting.
    trap: Crediting a query service with the cataloging that Glue does on its behalf.
    sources:
      - title: "Glue: What is AWS Glue?"
        url: https://docs.aws.amazon.com/glue/latest/dg/what-is-glue.html
        checked: 2026-12-31
      - title: "Overview of AWS: Analytics"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/analytics.html
        checked: 2026-12-31
      - title: "Athena: When should I use Athena?"
        url: https://docs.aws.amazon.com/athena/latest/ug/when-should-i-use-ate.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: daily-reports-across-systems
    title: Running complex reports on years of business data
    type: single
    difficulty: hard
    stem: >-
      An airline wants to load years of structured data from its booking, loyalty, and maintenance systems into one
      store. Hundreds of analysts will run complex SQL reports on it all day, joining many very large tables, and they
      need consistently fast results. Which AWS service is the BEST fit?
    clues:
      - into one store
      - joining many very large tables
    options:
      - id: athena
        text: Amazon Athena
        why: >-
          It holds no data of its own, and is aimed at ad hoc queries on files more than at constant, join-heavy
          reporting.
      - id: redshift
        text: Amazon Redshift
        correct: true
        why: >-
          As a data warehouse, it stores the combined data in columns and runs queries in parallel, with an engine
          optimized for large joins.
      - id: rds
        text: Amazon RDS
        why: >-
          Its engines suit an application's everyday transactions, and are not built to spread huge analytic queries
          over many nodes.
      - id: glue
        text: AWS Glue
        why: It could move the data out of the three systems, but it is not the store that analysts would then query.
    quick_answer: Redshift is a data warehouse, built for complex queries over large, structured data from many sources.
    explanation: >-
      A data warehouse brings data from several business systems into a common format and keeps it for historical
      reporting. Amazon Redshift is AWS's warehouse. Columnar storage and massively parallel processing let it join
      very large tables quickly, and it works with standard SQL and business intelligence tools. Athena is the close
      alternative, because it also runs SQL over large amounts of data. AWS recommends Athena for ad hoc queries on
      data in Amazon S3, and Redshift when reports keep combining big, well-defined tables. Sustained, complex
      reporting justifies a warehouse.
    trap: Choosing Athena for every SQL workload because it needs the least setup.
    sources:
      - title: "Athena: When should I use Athena?"
        url: https://docs.aws.amazon.com/athena/latest/ug/when-should-i-use-ate.html
        checked: 2026-12-31
      - title: "Overview of AWS: Analytics"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/analytics.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: hadoop-jobs-and-manager-charts
    title: Moving big data jobs and sharing their results
    type: multiple
    difficulty: medium
    stem: >-
      A company is moving its Apache Hadoop and HBase workloads to a managed AWS service, and wants to keep control of
      the clusters' configuration. It also wants managers who do not know SQL to explore the results in interactive
      dashboards. Which AWS services meet these requirements? (Choose two.)
    clues:
      - Apache Hadoop and HBase
      - control of the clusters' configuration
      - interactive dashboards
    options:
      - id: glue
        text: AWS Glue
        why: Being serverless, it exposes no cluster to configure, and it does not host applications such as HBase.
      - id: quick
        text: Amazon Quick
        correct: true
        why: >-
          Its business intelligence feature, Quick Sight, publishes dashboards that managers can explore in a browser
          without writing queries.
      - id: athena
        text: Amazon Athena
        why: Users work with it by writing queries, and it offers neither dashboards nor a Hadoop cluster.
      - id: emr
        text: Amazon EMR
        correct: true
        why: >-
          It runs open source frameworks including Hadoop and HBase, and lets the company control the clusters and their
          software.
      - id: redshift
        text: Amazon Redshift
        why: Its clusters run a SQL data warehouse, so the Hadoop and HBase workloads would have to be rewritten.
    quick_answer: Amazon EMR runs the Hadoop and HBase workloads, and Amazon Quick provides the dashboards.
    explanation: >-
      Amazon EMR is the managed platform for open source big data frameworks. It automates the provisioning of clusters
      while leaving their configuration and software in the customer's hands, so existing Hadoop and HBase workloads can
      move across. Glue also runs big data code, using Apache Spark, but hides the cluster entirely. Presenting results
      is a separate step. Amazon Quick, which evolved from Amazon QuickSight, connects to data sources and turns them
      into interactive charts for business users. Named frameworks with control of the cluster suggest EMR, and
      dashboards suggest Quick.
    trap: Assuming that Glue can replace any big data cluster because it also processes data at scale.
    sources:
      - title: "Athena: When should I use Athena?"
        url: https://docs.aws.amazon.com/athena/latest/ug/when-should-i-use-ate.html
        checked: 2026-12-31
      - title: "Overview of AWS: Analytics"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/analytics.html
        checked: 2026-12-31
      - title: "Quick: What is Quick?"
        url: https://docs.aws.amazon.com/quick/latest/userguide/what-is.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
