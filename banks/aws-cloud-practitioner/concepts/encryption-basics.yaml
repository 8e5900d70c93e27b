id: encryption-basics
title: Encryption at rest and in transit
summary: >-
  Data needs protection while it is stored and while it travels. The options differ in where the encryption happens
  and who controls the keys.
objectives:
  CLF-C02: ["2.2.4"]
lesson: |
  **Encryption** makes data unreadable without a key. Data is **at rest** when it is stored, and **in transit** when
  it crosses a network. Protecting one state does not automatically protect the other.

  ### In transit

  **Transport Layer Security (TLS)**, the protocol behind HTTPS, encrypts a connection. A website needs a
  **certificate** to offer it. **AWS Certificate Manager (ACM)** issues, stores and renews certificates for services
  such as Elastic Load Balancing and Amazon CloudFront.

  ### Keys for data at rest

  **AWS Key Management Service (AWS KMS)** is a managed service for creating and controlling keys. Other AWS services
  use those keys to encrypt what they store. You decide who may use a key, and AWS CloudTrail records its use.

  **AWS CloudHSM** gives you single-tenant **hardware security modules (HSMs)**, devices that store keys and perform
  cryptography. You manage their users and keys yourself. KMS also protects its keys with HSMs, so choose CloudHSM
  only when the devices must be dedicated to you and under your control.

  ### Encrypting objects in Amazon S3

  With **server-side encryption (SSE)**, S3 encrypts an object when it arrives and decrypts it for authorized readers.
  With **client-side encryption**, you encrypt it before sending it, so it is protected both in transit and at rest.

  | Option | Who encrypts | Who controls the key | Choose it for |
  | --- | --- | --- | --- |
  | SSE-S3 | S3 | S3 | No setup and no extra charge |
  | SSE-KMS | S3 | You, through KMS | Key policies and a record of key use |
  | SSE-C | S3 | You, supplying it to S3 | Keeping keys outside AWS |
  | Client-side | You | You | Data that AWS must never receive readable |

  SSE-S3 is the default: every new object is encrypted even if you do nothing. SSE-C is disabled on new buckets
  until you enable it.
sources:
  - title: "Amazon S3: Protecting data with encryption"
    url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/UsingEncryption.html
    checked: 2026-12-31
  - title: "Amazon S3: Server-side encryption"
    url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/serv-side-encryption.html
    checked: 2026-12-31
  - title: "Amazon S3: Client-side encryption"
    url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/UsingClientSideEncryption.html
    checked: 2026-12-31
  - title: "AWS KMS: Overview"
    url: https://docs.aws.amazon.com/kms/latest/developerguide/overview.html
    checked: 2026-12-31
  - title: "CloudHSM: What is AWS CloudHSM?"
    url: https://docs.aws.amazon.com/cloudhsm/latest/userguide/introduction.html
    checked: 2026-12-31
  - title: "Certificate Manager: What is AWS Certificate Manager?"
    url: https://docs.aws.amazon.com/acm/latest/userguide/acm-overview.html
    checked: 2026-12-31
questions:
  - id: login-page-over-public-networks
    title: Protecting data between browsers and a website
    type: single
    difficulty: easy
    stem: >-
      A company's website runs behind an Application Load Balancer. The stored data is already encrypted, but an audit
      finds that form entries travel from browsers to the load balancer in plaintext. Which AWS service provides what
      the load balancer needs to encrypt this traffic?
    clues:
      - travel from browsers to the load balancer in plaintext
    options:
      - id: kms
        text: AWS Key Management Service (AWS KMS)
        why: KMS keys protect stored data. A browser cannot use one to set up an HTTPS connection.
      - id: acm
        text: AWS Certificate Manager (ACM)
        correct: true
        why: It issues and renews the TLS certificate with which the load balancer can accept HTTPS connections.
      - id: hsm
        text: AWS CloudHSM
        why: >-
          Dedicated key hardware does not supply the publicly trusted certificate that browsers expect from a website.
      - id: secrets
        text: AWS Secrets Manager
        why: >-
          Applications fetch their own passwords from it, which leaves the visitors' connections as exposed as before.
    quick_answer: ACM provides the TLS certificate that the load balancer needs for encryption in transit.
    explanation: >-
      Form entries on their way across the internet are data in transit. Encrypting the database or disks where they
      end up does nothing for that journey. The remedy is Transport Layer Security (TLS), which browsers use for HTTPS
      and which requires the website to present a certificate. AWS Certificate Manager creates, stores and renews such
      certificates, and works directly with Elastic Load Balancing. When a scenario mentions connections, traffic or
      HTTPS, think of TLS and certificates. When it mentions disks, objects or backups, think of encryption at rest
      and its keys.
    trap: Choosing AWS KMS whenever the word encryption appears.
    sources:
      - title: "Certificate Manager: What is AWS Certificate Manager?"
        url: https://docs.aws.amazon.com/acm/latest/userguide/acm-overview.html
        checked: 2026-12-31
      - title: "AWS KMS: Overview"
        url: https://docs.aws.amazon.com/kms/latest/developerguide/overview.html
        checked: 2026-12-31
      - title: "CloudHSM: What is AWS CloudHSM?"
        url: https://docs.aws.amazon.com/cloudhsm/latest/userguide/introduction.html
        checked: 2026-12-31
      - title: "Secrets Manager: What is AWS Secrets Manager?"
        url: https://docs.aws.amazon.com/secretsmanager/latest/userguide/intro.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: regulator-demands-single-tenant-devices
    title: Meeting a strict rule on key storage
    type: single
    difficulty: medium
    stem: >-
      A bank's regulator requires that encryption keys be generated and kept in single-tenant cryptographic devices.
      The bank's own staff must administer the users of those devices. The bank does not want to buy or house any
      equipment. Which AWS service meets these requirements?
    clues:
      - single-tenant cryptographic devices
      - own staff must administer the users
    options:
      - id: secrets
        text: AWS Secrets Manager
        why: It stores credentials such as passwords and tokens, and gives customers no device of their own.
      - id: acm
        text: AWS Certificate Manager (ACM)
        why: >-
          The keys that it handles belong to TLS certificates, and no hardware is handed over for the bank to
          administer.
      - id: kms
        text: AWS Key Management Service (AWS KMS)
        why: >-
          Standard KMS keys sit in validated hardware, but AWS operates that hardware and customers have no users on
          it.
      - id: hsm
        text: AWS CloudHSM
        correct: true
        why: >-
          Its hardware security modules serve one customer, who manages their users and keys, while AWS hosts the
          equipment.
    quick_answer: AWS CloudHSM provides single-tenant hardware security modules that the customer controls.
    explanation: >-
      A hardware security module (HSM) is a device that stores keys and performs cryptographic operations. Both AWS
      KMS and AWS CloudHSM rely on HSMs, so a requirement for validated hardware would not separate them. Tenancy and
      control do. With CloudHSM, the devices are dedicated to one customer, who creates their users outside IAM and
      chooses the keys and algorithms. AWS takes care of provisioning and maintenance. The price of that control is
      more responsibility, which is why KMS is the usual choice when no rule demands dedicated devices.
    trap: Believing that KMS offers dedicated devices because its keys are protected by hardware.
    sources:
      - title: "CloudHSM: What is AWS CloudHSM?"
        url: https://docs.aws.amazon.com/cloudhsm/latest/userguide/introduction.html
        checked: 2026-12-31
      - title: "AWS KMS: Overview"
        url: https://docs.aws.amazon.com/kms/latest/developerguide/overview.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: control-who-can-decrypt
    title: Controlling and auditing decryption
    type: single
    difficulty: medium
    stem: >-
      A company stores payroll files in Amazon S3. It wants to set a policy on who can use the cryptographic material
      that protects the files at rest, and to see each use in AWS CloudTrail. Which AWS service meets these
      requirements with the LEAST operational overhead?
    clues:
      - set a policy on who can use
      - at rest
      - LEAST operational overhead
    options:
      - id: kms
        text: AWS Key Management Service (AWS KMS)
        correct: true
        why: >-
          S3 can encrypt directly with a KMS key, whose key policy limits its users and whose use is logged in
          CloudTrail.
      - id: hsm
        text: AWS CloudHSM
        why: >-
          The company would have to run a cluster and manage its users, for dedicated hardware that nothing here
          requires.
      - id: secrets
        text: AWS Secrets Manager
        why: >-
          S3 does not draw its encryption keys from this service, which is meant for passwords and similar
          credentials.
      - id: acm
        text: AWS Certificate Manager (ACM)
        why: Certificates secure connections while data is moving, and play no part in encrypting stored files.
    quick_answer: AWS KMS offers managed keys with key policies and CloudTrail auditing.
    explanation: >-
      AWS Key Management Service lets a customer create and control encryption keys without operating any hardware.
      The keys never leave the service unencrypted. Each has a key policy that says who may use it, and requests to
      use it can be followed in AWS CloudTrail. Amazon S3 integrates with the service through the option called
      SSE-KMS, so the company only has to select its key for the bucket. AWS CloudHSM gives still more control, but at
      the cost of more administration. Choose it only when a requirement calls for single-tenant devices.
    trap: Assuming that control over keys requires dedicated hardware.
    sources:
      - title: "AWS KMS: Overview"
        url: https://docs.aws.amazon.com/kms/latest/developerguide/overview.html
        checked: 2026-12-31
      - title: "Amazon S3: Server-side encryption"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/serv-side-encryption.html
        checked: 2026-12-31
      - title: "CloudHSM: What is AWS CloudHSM?"
        url: https://docs.aws.amazon.com/cloudhsm/latest/userguide/introduction.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: new-bucket-simple-rule
    title: Meeting a basic encryption rule in Amazon S3
    type: single
    difficulty: easy
    stem: >-
      A company is creating an Amazon S3 bucket for product manuals. Company policy says only that stored objects must
      be encrypted. It has no rules about who controls or audits the keys. Which option satisfies the policy with the
      LEAST effort and cost?
    clues:
      - says only that stored objects must be encrypted
      - LEAST effort and cost
    options:
      - id: kms
        text: Server-side encryption with AWS KMS keys (SSE-KMS)
        why: It must be selected and brings KMS charges, in return for key control that the policy does not ask for.
      - id: client
        text: Client-side encryption with company-managed keys
        why: Every program that writes or reads a manual would need encryption code and access to the keys.
      - id: s3
        text: Server-side encryption with Amazon S3 managed keys (SSE-S3)
        correct: true
        why: Every bucket applies it to new objects by default, at no additional cost, so there is nothing to set up.
      - id: customer
        text: Server-side encryption with customer-provided keys (SSE-C)
        why: The company would have to enable this option, then store the keys and supply them to S3 itself.
    quick_answer: S3 encrypts every new object with SSE-S3 by default, at no extra charge.
    explanation: >-
      Since January 2023, Amazon S3 has automatically encrypted all new objects at rest. The default method is
      server-side encryption with Amazon S3 managed keys, in which S3 creates and rotates the keys and decrypts
      objects for anyone who is authorized to read them. A policy that asks only for encryption at rest is therefore
      met as soon as the bucket exists. The other methods are for additional requirements, such as controlling who can
      use a key, keeping keys outside AWS, or hiding the contents from AWS altogether.
    trap: Thinking that S3 objects are unencrypted until someone turns on a feature.
    sources:
      - title: "Amazon S3: Protecting data with encryption"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/UsingEncryption.html
        checked: 2026-12-31
      - title: "Amazon S3: Server-side encryption"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/serv-side-encryption.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: provider-must-never-see-plaintext
    title: Keeping documents unreadable to the storage service
    type: single
    difficulty: hard
    stem: >-
      A law firm will archive case files in Amazon S3. A contract states that the storage provider must never handle
      the files in readable form, even briefly. The firm is willing to manage its own keys. Which option meets this
      requirement?
    clues:
      - must never handle the files in readable form, even briefly
    options:
      - id: customer
        text: Server-side encryption with customer-provided keys (SSE-C)
        why: The firm would own the keys, but S3 would still receive each readable file in order to encrypt it.
      - id: client
        text: Client-side encryption with company-managed keys
        correct: true
        why: >-
          The files are encrypted on the firm's own systems, so S3 receives, stores and returns only unreadable data.
      - id: kms
        text: Server-side encryption with AWS KMS keys (SSE-KMS)
        why: >-
          A key policy restricts who can ask for decryption. The encrypting and decrypting still take place inside
          AWS.
      - id: s3
        text: Server-side encryption with Amazon S3 managed keys (SSE-S3)
        why: Here S3 both holds the keys and processes the readable files, the opposite of what the contract demands.
    quick_answer: Only client-side encryption protects the files before they reach Amazon S3.
    explanation: >-
      Two separate questions distinguish the encryption options: who holds the key, and where the encryption is
      performed. Every server-side option performs it in Amazon S3, which must therefore handle the readable object
      for a moment, even when the customer supplies the key. Sending the object over TLS does not change this, because
      that protection ends on arrival. With client-side encryption, the firm encrypts each file before uploading it
      and decrypts it after downloading it. The file is protected in transit and at rest, and the firm manages the
      process and the keys.
    trap: Equating ownership of the key with control of where encryption happens.
    sources:
      - title: "Amazon S3: Client-side encryption"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/UsingClientSideEncryption.html
        checked: 2026-12-31
      - title: "Amazon S3: Server-side encryption"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/serv-side-encryption.html
        checked: 2026-12-31
      - title: "Amazon S3: Protecting data with encryption"
        url: https://docs.aws.amazon.com/AmazonS3/latest/userguide/UsingEncryption.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
