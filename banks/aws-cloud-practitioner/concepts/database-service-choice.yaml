id: database-service-choice
title: Choosing a database service
summary: >-
  AWS has a managed service for each common kind of data, and you can also run a database yourself. The data model, the
  engine and the control that you need decide.
objectives:
  CLF-C02: ["3.4.1", "3.4.2", "3.4.3", "3.4.4"]
lesson: |
  A **relational** database keeps data in tables with defined columns, and uses SQL to **join** related tables.
  **NoSQL** databases use other models, such as keys and values, documents or graphs.

  | Service | Kind | Choose it for |
  | --- | --- | --- |
  | Amazon RDS | Relational | MySQL, PostgreSQL, MariaDB, Oracle, SQL Server or Db2 |
  | Amazon Aurora | Relational | MySQL or PostgreSQL compatibility with higher performance |
  | Amazon DynamoDB | Key-value and document | Single-digit millisecond lookups at any scale, with no servers |
  | Amazon ElastiCache | In-memory | Microsecond reads of frequently used data |
  | Amazon DocumentDB | Document | Applications that use MongoDB drivers and tools |
  | Amazon Neptune | Graph | Following relationships, as in social networks or fraud rings |

  ### Managed or self-managed

  With a **managed** service such as Amazon Relational Database Service (Amazon RDS), AWS installs and patches the
  software and takes the backups. You still design the tables and tune the queries. In exchange, you give up access to
  the host's operating system.

  You can instead install a database on an **Amazon EC2 instance**. You then control everything, including the operating
  system, and you are responsible for patching, backups and high availability. Choose this only when you need that
  control.

  ### Easily confused

  - Aurora is part of the Amazon RDS family, but it is compatible only with MySQL and PostgreSQL. Its storage grows
    automatically.
  - DynamoDB stores documents, but DocumentDB is the one that works with MongoDB drivers. DynamoDB also has no joins.
  - A **cache** keeps copies of data in memory, which is faster than disk. ElastiCache usually sits beside a database to
    spare it repeated reads, and does not replace it.
sources:
  - title: "Overview of AWS: Databases"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/database.html
    checked: 2026-12-31
  - title: "RDS: What is Amazon RDS?"
    url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/Welcome.html
    checked: 2026-12-31
  - title: "RDS: Amazon RDS for PostgreSQL"
    url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/CHAP_PostgreSQL.html
    checked: 2026-12-31
  - title: "DynamoDB: What is Amazon DynamoDB?"
    url: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/Introduction.html
    checked: 2026-12-31
  - title: "Aurora: What is Amazon Aurora?"
    url: https://docs.aws.amazon.com/AmazonRDS/latest/AuroraUserGuide/CHAP_AuroraOverview.html
    checked: 2026-12-31
questions:
  - id: order-system-keeps-its-engine
    title: Moving a SQL Server database to AWS
    type: single
    difficulty: medium
    stem: >-
      A company is moving an order system to AWS. The software vendor supports only Microsoft SQL Server as the database
      engine. The company wants AWS to take care of database patching and backups. Which AWS service should host the
      database?
    clues:
      - supports only Microsoft SQL Server
      - take care of database patching and backups
    options:
      - id: aurora
        text: Amazon Aurora
        why: Its compatibility extends to MySQL and PostgreSQL only, so the vendor would not support the system on it.
      - id: rds
        text: Amazon RDS
        correct: true
        why: SQL Server is one of its engines, and the service performs the software patching and automated backups.
      - id: ec2
        text: Amazon EC2
        why: SQL Server would run on an instance, but patching it and backing it up would be left to the company.
      - id: dynamodb
        text: Amazon DynamoDB
        why: This is a NoSQL database with its own API. Software written for SQL Server cannot use it.
    quick_answer: Amazon RDS runs SQL Server as a managed database.
    explanation: >-
      Amazon Relational Database Service (Amazon RDS) runs familiar engines: Db2, MariaDB, Microsoft SQL Server, MySQL,
      Oracle Database and PostgreSQL. AWS installs the engine, patches it and takes backups, while the application
      connects as it did before. Each of the two requirements removes a close alternative. Aurora is managed and
      relational, but it does not offer SQL Server. Amazon EC2 can run SQL Server, but it is not a managed database.
      Check first which services offer the required engine, and then decide how much of the administration AWS should
      do.
    trap: Assuming that Aurora can stand in for any relational engine.
    sources:
      - title: "RDS: What is Amazon RDS?"
        url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/Welcome.html
        checked: 2026-12-31
      - title: "Overview of AWS: Databases"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/database.html
        checked: 2026-12-31
      - title: "DynamoDB: What is Amazon DynamoDB?"
        url: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/Introduction.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: saved-games-by-player-id
    title: Storing saved games for an unpredictable number of players
    type: single
    difficulty: easy
    stem: >-
      A company is building a mobile game that permanently stores each player's progress and retrieves it by player ID.
      Records have differing attributes and are never joined. The company needs a serverless key-value database with
      single-digit millisecond responses for any number of players. Which AWS service meets these requirements?
    clues:
      - retrieves it by player ID
      - serverless key-value database
    options:
      - id: rds
        text: Amazon RDS
        why: Its engines are relational and run on DB instances that the company would have to size.
      - id: neptune
        text: Amazon Neptune
        why: >-
          A graph database is built to follow relationships between records, and these records are fetched one at a
          time.
      - id: aurora
        text: Amazon Aurora
        why: >-
          Even with serverless capacity it is a relational database, designed around tables and joins that the game does
          not use.
      - id: dynamodb
        text: Amazon DynamoDB
        correct: true
        why: >-
          It is a serverless NoSQL database that finds an item by its key in single-digit milliseconds, whatever the
          size of the table.
    quick_answer: DynamoDB is a serverless key-value database with consistent speed at any scale.
    explanation: >-
      Amazon DynamoDB is a NoSQL database that supports key-value and document data. An application supplies a key, such
      as a player ID, and gets the matching item back. There are no servers to provision or patch, and on-demand
      capacity follows the traffic. DynamoDB leaves out features that scale poorly, notably joins, and this game does
      not need them. Had the scenario described related tables and SQL queries across them, Amazon RDS or Aurora would
      fit. Simple lookups by key, flexible records and very large or unknown scale together indicate DynamoDB.
    trap: Defaulting to a relational database for data that is only looked up by key.
    sources:
      - title: "DynamoDB: What is Amazon DynamoDB?"
        url: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/Introduction.html
        checked: 2026-12-31
      - title: "Overview of AWS: Databases"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/database.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: same-headlines-read-repeatedly
    title: Speeding up queries that repeat
    type: single
    difficulty: medium
    stem: >-
      A news website runs the same few database queries thousands of times each second, and the results change only
      every few minutes. The company will keep its existing MySQL database. It wants to serve copies of the results with
      microsecond latency. Which AWS service should the company add?
    clues:
      - the same few database queries
      - microsecond latency
    options:
      - id: elasticache
        text: Amazon ElastiCache
        correct: true
        why: >-
          It holds the results in memory and returns them in microseconds, so most requests never reach the MySQL
          database.
      - id: dynamodb
        text: Amazon DynamoDB
        why: >-
          Its tables respond in single-digit milliseconds, which is short of the target. Its microsecond cache, DAX,
          serves only DynamoDB data.
      - id: aurora
        text: Amazon Aurora
        why: >-
          A faster MySQL-compatible engine is still a disk-based database that must process each of the repeated
          queries.
      - id: documentdb
        text: Amazon DocumentDB
        why: >-
          The service is a database for MongoDB workloads, and is not an in-memory cache for another database's results.
    quick_answer: ElastiCache keeps frequently read results in memory, beside the database.
    explanation: >-
      Amazon ElastiCache is a managed in-memory cache. The application looks in the cache first, and queries the
      database only when the result is missing or has expired. Because memory is much faster than disk, cached reads
      take microseconds, and the database is relieved of work that it has already done. Caching pays off when many
      requests want the same data and that data changes slowly, as these query results do. Note the unit in the
      requirement. Milliseconds describe a fast database such as DynamoDB, whereas microseconds call for data held in
      memory.
    trap: Reading "milliseconds" and "microseconds" as the same promise.
    sources:
      - title: "Overview of AWS: Databases"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/database.html
        checked: 2026-12-31
      - title: "DynamoDB: What is Amazon DynamoDB?"
        url: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/Introduction.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: ticket-sales-outgrow-postgresql
    title: Moving a busy PostgreSQL database to AWS
    type: single
    difficulty: medium
    stem: >-
      A ticketing company is outgrowing its self-managed PostgreSQL database. It wants a compatible engine that AWS
      has redesigned to process more transactions than standard PostgreSQL can, with storage that grows automatically.
      The company does not need access to the operating system. Where should the company run the database?
    clues:
      - redesigned to process more transactions than standard PostgreSQL
      - storage that grows automatically
    options:
      - id: rds
        text: On Amazon RDS for PostgreSQL
        why: >-
          The engine here is standard PostgreSQL. AWS takes over its administration, without redesigning it for higher
          throughput.
      - id: aurora
        text: On Amazon Aurora
        correct: true
        why: >-
          Its PostgreSQL-compatible engine is built on fast distributed storage, which raises throughput and grows
          with the data.
      - id: ec2
        text: On Amazon EC2
        why: >-
          An instance offers control of the operating system, which is not needed, and leaves the engine and its
          storage for the company to manage.
      - id: lightsail
        text: On Amazon Lightsail managed databases
        why: These are ordinary PostgreSQL or MySQL databases, sold in plans of a fixed size.
    quick_answer: Aurora is compatible with PostgreSQL, with higher throughput and storage that grows automatically.
    explanation: >-
      Amazon Aurora is a managed relational database engine that is compatible with MySQL and PostgreSQL, so existing
      code and tools work with it. AWS customized the engine to use a distributed storage system, which raises its
      throughput, the amount of work that it completes each second. That storage also expands as the data grows.
      Amazon RDS for PostgreSQL is managed too, but it runs the standard engine. A database on Amazon EC2 is the
      choice when a company needs access to the operating system, for example to install an agent, and accepts the
      work of patching and backups.
    trap: Assuming that a demanding database has to be self-managed to perform well.
    sources:
      - title: "Aurora: What is Amazon Aurora?"
        url: https://docs.aws.amazon.com/AmazonRDS/latest/AuroraUserGuide/CHAP_AuroraOverview.html
        checked: 2026-12-31
      - title: "Overview of AWS: Databases"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/database.html
        checked: 2026-12-31
      - title: "RDS: What is Amazon RDS?"
        url: https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/Welcome.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: catalog-and-fraud-links
    title: Matching two workloads to purpose-built databases
    type: multiple
    difficulty: medium
    stem: >-
      A retailer needs managed databases for two applications. A product catalog uses MongoDB drivers and tools, which
      the retailer wants to keep. A new fraud application must follow long chains of relationships among customers,
      payment cards, and addresses. Which AWS services BEST fit these applications? (Choose two.)
    clues:
      - uses MongoDB drivers and tools
      - long chains of relationships
    options:
      - id: dynamodb
        text: Amazon DynamoDB
        why: Although it can store documents, it has its own API and does not accept connections from MongoDB drivers.
      - id: neptune
        text: Amazon Neptune
        correct: true
        why: >-
          As a graph database, it stores the relationships themselves and is optimized for queries that travel along
          them.
      - id: aurora
        text: Amazon Aurora
        why: >-
          Each link in a chain would be another join between tables, and its drivers are those of MySQL and PostgreSQL.
      - id: documentdb
        text: Amazon DocumentDB
        correct: true
        why: It implements MongoDB APIs, so the catalog can go on using its present drivers and tools.
      - id: elasticache
        text: Amazon ElastiCache
        why: An in-memory cache speeds up repeated reads. It provides neither MongoDB compatibility nor a graph engine.
    quick_answer: DocumentDB serves the MongoDB catalog, and Neptune serves the fraud graph.
    explanation: >-
      AWS offers purpose-built databases so that each application can have the data model that suits it. Amazon
      DocumentDB (with MongoDB compatibility) stores JSON-like documents and responds to the requests that MongoDB
      clients send. Amazon Neptune is a graph database, for data whose value lies in the connections, such as several
      accounts that share one card and one address. Do not let the word "relationships" lead you to a relational
      database. That name refers to tables, and following many links through tables takes many joins. Highly connected
      data points to a graph.
    trap: Taking "relationships" to mean that a relational database is required.
    sources:
      - title: "Overview of AWS: Databases"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/database.html
        checked: 2026-12-31
      - title: "DynamoDB: What is Amazon DynamoDB?"
        url: https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/Introduction.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
