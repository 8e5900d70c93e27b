id: credentials-and-secrets
title: Credentials and where to keep secrets
summary: >-
  The console, the AWS APIs and a server's operating system each take a different credential. Applications also need
  somewhere to keep passwords and settings.
objectives:
  CLF-C02: ["2.3.1"]
lesson: |
  A **credential** proves who you are. Which one you need depends on what you are entering.

  | To reach | Credential |
  | --- | --- |
  | The AWS Management Console, as an IAM user | A password |
  | AWS APIs, from the CLI or an SDK | Access keys |
  | The operating system of an Amazon EC2 instance | A key pair |

  An account's **password policy** sets the length, character types, expiration and reuse rules for IAM users'
  passwords. It does not apply to the root user or to access keys, and it cannot lock a user out after failed
  attempts.

  **Access keys** have two parts, an access key ID and a secret access key, which together sign requests. The secret
  is shown only at creation. An IAM user's keys are long-term credentials, so prefer the temporary credentials of an
  IAM role where possible, and never put keys in code.

  An **EC2 key pair** is a public key, which is placed on the instance, and a private key, which you keep. The private
  key opens an SSH session on Linux, or decrypts the administrator password on Windows. AWS keeps no copy of it.

  ### Storing values for applications

  Two services let an application fetch a value when it runs, so that the value stays out of the code.

  - **AWS Secrets Manager** is built for database passwords, API keys and tokens. It encrypts them and can **rotate**
    them, replacing them automatically on a schedule. You pay for each secret and for API calls.
  - **Parameter Store**, part of AWS Systems Manager, is built for configuration, such as URLs and image IDs. It can
    encrypt a value as a `SecureString`, but has no built-in rotation. Standard parameters have no additional charge.

  Rotation points to Secrets Manager. Plain settings at the lowest cost point to Parameter Store.
sources:
  - title: "IAM: Manage access keys for IAM users"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_access-keys.html
    checked: 2026-12-31
  - title: "IAM: Set an account password policy"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_passwords_account-policy.html
    checked: 2026-12-31
  - title: "Amazon EC2: Key pairs"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-key-pairs.html
    checked: 2026-12-31
  - title: "Secrets Manager: What is AWS Secrets Manager?"
    url: https://docs.aws.amazon.com/secretsmanager/latest/userguide/intro.html
    checked: 2026-12-31
  - title: "Systems Manager: Parameter Store"
    url: https://docs.aws.amazon.com/systems-manager/latest/userguide/systems-manager-parameter-store.html
    checked: 2026-12-31
questions:
  - id: backup-tool-calls-the-api
    title: Authenticating a program outside AWS
    type: single
    difficulty: easy
    stem: >-
      A company runs a third-party backup program in its own office. The program runs unattended and uploads files by
      calling the Amazon S3 API. It cannot use IAM roles or temporary credentials. What does the program need to
      authenticate its requests?
    clues:
      - calling the Amazon S3 API
      - cannot use IAM roles or temporary credentials
    options:
      - id: pair
        text: An Amazon EC2 key pair
        why: Its private key proves identity to an instance's operating system, and the S3 API does not recognize it.
      - id: password
        text: An IAM user's password
        why: A password is for a person signing in to the console. API requests cannot be signed with it.
      - id: keys
        text: An IAM user's access keys
        correct: true
        why: >-
          The access key ID and secret access key are the long-term credentials with which a program signs AWS API
          requests.
      - id: certificate
        text: A public TLS certificate
        why: >-
          A certificate of this kind identifies a website to its visitors, and carries no permissions in an AWS
          account.
    quick_answer: Programs sign AWS API requests with access keys.
    explanation: >-
      Requests that a program makes to AWS, whether directly or through the CLI or an SDK, are signed with access
      keys. AWS recommends the temporary credentials of an IAM role wherever they can be used. This program cannot use
      them, so the company should create an IAM user for it, permit only the uploads that it needs, and issue that
      user's access keys. The secret access key can be retrieved only when it is created, and must be stored safely.
      The root user's credentials should never be used for this purpose.
    trap: Confusing access keys with EC2 key pairs because both come in two parts.
    sources:
      - title: "IAM: Manage access keys for IAM users"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_access-keys.html
        checked: 2026-12-31
      - title: "Amazon EC2: Key pairs"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-key-pairs.html
        checked: 2026-12-31
      - title: "IAM: Set an account password policy"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_passwords_account-policy.html
        checked: 2026-12-31
      - title: "Certificate Manager: What is AWS Certificate Manager?"
        url: https://docs.aws.amazon.com/acm/latest/userguide/acm-overview.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: first-ssh-session
    title: Logging in to a Linux instance
    type: single
    difficulty: easy
    stem: >-
      An administrator is about to launch a Linux instance on Amazon EC2 with default login settings. The
      administrator will connect to it from a laptop with a standard SSH client and no AWS tools. What will the
      administrator use to prove their identity to the instance?
    clues:
      - standard SSH client
      - prove their identity to the instance
    options:
      - id: pair
        text: An Amazon EC2 key pair
        correct: true
        why: >-
          The public key is placed on the instance at first boot, and the SSH client presents proof of the matching
          private key.
      - id: keys
        text: An IAM user's access keys
        why: >-
          They could sign the API request that launches the instance, but the SSH server on it does not accept them.
      - id: password
        text: An IAM user's password
        why: It opens the AWS Management Console. Linux has its own user accounts and knows nothing of that password.
      - id: kms
        text: An AWS KMS key
        why: >-
          Such a key encrypts or signs data through calls to AWS KMS. It stays in that service, where a standard SSH
          client cannot use it.
    quick_answer: SSH access to a Linux instance uses the private key of an EC2 key pair.
    explanation: >-
      Managing an instance through AWS and logging in to its operating system are separate kinds of access. IAM
      credentials govern the first, such as launching or stopping the instance. A key pair governs an ordinary SSH
      login. The administrator names the key pair at launch, Amazon EC2 puts the public key on the instance, and the
      administrator keeps the private key. Anyone who holds that private key can connect, and AWS cannot recover it if
      it is lost. Session Manager, part of AWS Systems Manager, is an alternative that needs no key pair.
    trap: Assuming that IAM credentials also work inside an instance's operating system.
    sources:
      - title: "Amazon EC2: Key pairs"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-key-pairs.html
        checked: 2026-12-31
      - title: "IAM: Manage access keys for IAM users"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_access-keys.html
        checked: 2026-12-31
      - title: "IAM: Set an account password policy"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_passwords_account-policy.html
        checked: 2026-12-31
      - title: "AWS KMS: AWS Key Management Service"
        url: https://docs.aws.amazon.com/kms/latest/developerguide/overview.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: endpoints-and-image-ids-in-code
    title: Moving application settings out of source code
    type: single
    difficulty: medium
    stem: >-
      An application's source code contains about 500 short settings, such as database hostnames and machine image
      IDs. The company wants the application to retrieve them when it runs. A few must be encrypted, but none is a
      credential or needs to be rotated. Which solution meets these requirements MOST cost-effectively?
    clues:
      - database hostnames and machine image IDs
      - none is a credential or needs to be rotated
    options:
      - id: parameter
        text: AWS Systems Manager Parameter Store
        correct: true
        why: >-
          Standard parameters hold such values at no additional charge, and the SecureString type encrypts the few
          that need it.
      - id: config
        text: AWS Config
        why: >-
          The configuration that it tracks is that of AWS resources. It is not a store for an application's own
          settings.
      - id: kms
        text: AWS Key Management Service (AWS KMS)
        why: KMS supplies keys for encrypting values, but offers nowhere to keep the values for applications to look up.
      - id: secrets
        text: AWS Secrets Manager
        why: >-
          Every secret is billed monthly, along with the API calls that read it, for rotation features that would go
          unused.
    quick_answer: >-
      Parameter Store holds configuration values, encrypted if necessary, with a standard tier at no additional
      charge.
    explanation: >-
      Parameter Store, a tool in AWS Systems Manager, keeps named values that applications read when they run, so a
      setting can change without a new deployment. Its standard tier allows up to 10,000 parameters of 4 KB each in an
      account and Region, with no additional charge. A value can be plain text, or a SecureString that is encrypted
      with AWS KMS. AWS Secrets Manager also takes values out of source code, but it charges for each secret and each
      API call. That price is justified for credentials. For ordinary configuration, Parameter Store does the job for
      less.
    trap: Assuming that any value that needs encryption belongs in Secrets Manager.
    sources:
      - title: "Systems Manager: Parameter Store"
        url: https://docs.aws.amazon.com/systems-manager/latest/userguide/systems-manager-parameter-store.html
        checked: 2026-12-31
      - title: "Secrets Manager: What is AWS Secrets Manager?"
        url: https://docs.aws.amazon.com/secretsmanager/latest/userguide/intro.html
        checked: 2026-12-31
      - title: "AWS KMS: AWS Key Management Service"
        url: https://docs.aws.amazon.com/kms/latest/developerguide/overview.html
        checked: 2026-12-31
      - title: "AWS Config: What is AWS Config?"
        url: https://docs.aws.amazon.com/config/latest/developerguide/WhatIsConfig.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: database-login-in-settings-file
    title: Replacing a database password on a schedule
    type: single
    difficulty: medium
    stem: >-
      A company's applications read the password for an Amazon RDS database from a configuration file. The company
      wants to move the password to a central, encrypted store. It must also be changed in the database automatically
      every 30 days. Which solution meets these requirements with the LEAST operational overhead?
    clues:
      - changed in the database automatically every 30 days
    options:
      - id: parameter
        text: AWS Systems Manager Parameter Store
        why: It can hold the password encrypted, but has no rotation, so the company would have to build that itself.
      - id: kms
        text: AWS Key Management Service (AWS KMS)
        why: What it manages is encryption keys. It does not store a database password or set a new one.
      - id: secrets
        text: AWS Secrets Manager
        correct: true
        why: >-
          It keeps the password encrypted, returns it on request, and rotates it on a schedule through its database
          integration.
      - id: config
        text: AWS Config
        why: Despite its name, it records how AWS resources are configured and holds no values for applications.
    quick_answer: AWS Secrets Manager stores database credentials and rotates them automatically.
    explanation: >-
      A password in a file is exposed to everyone who can read the file, and changing it means updating every copy.
      With AWS Secrets Manager, applications request the password when they run. The service can also rotate it on a
      schedule, updating both the stored value and the database, so that applications fetch a password that works.
      Parameter Store is the usual home for the rest of a configuration file, and it too can encrypt a value. It would
      solve only the first half of this problem. Built-in rotation is the feature that separates the two services.
    trap: Treating Parameter Store and Secrets Manager as equivalent because both can encrypt a value.
    sources:
      - title: "Secrets Manager: What is AWS Secrets Manager?"
        url: https://docs.aws.amazon.com/secretsmanager/latest/userguide/intro.html
        checked: 2026-12-31
      - title: "Systems Manager: Parameter Store"
        url: https://docs.aws.amazon.com/systems-manager/latest/userguide/systems-manager-parameter-store.html
        checked: 2026-12-31
      - title: "AWS KMS: AWS Key Management Service"
        url: https://docs.aws.amazon.com/kms/latest/developerguide/overview.html
        checked: 2026-12-31
      - title: "AWS Config: What is AWS Config?"
        url: https://docs.aws.amazon.com/config/latest/developerguide/WhatIsConfig.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: tightening-sign-in-rules
    title: What an IAM password policy can enforce
    type: multiple
    difficulty: hard
    stem: >-
      A company is adopting a new security standard and plans to set a custom password policy for its AWS account in
      IAM. Which requirements of the standard can the password policy enforce? (Choose two.)
    clues:
      - custom password policy
      - can the password policy enforce
    options:
      - id: lockout
        text: IAM users are locked out after five failed sign-ins.
        why: >-
          The policy has no lockout setting. AWS suggests pairing strong passwords with multi-factor authentication
          instead.
      - id: reuse
        text: IAM users cannot repeat their last five passwords.
        correct: true
        why: Reuse prevention is one of the settings, and can remember up to 24 earlier passwords for each user.
      - id: root
        text: The root user's password expires after 90 days.
        why: Expiration can be set for IAM users, but the root user's password lies outside the policy.
      - id: length
        text: IAM users' new passwords have at least 14 characters.
        correct: true
        why: A minimum length can be specified, and is checked whenever a user next sets a password.
      - id: keys
        text: IAM users' access keys expire after 90 days.
        why: Access keys are unaffected by the policy, and keep working even after their owner's password has expired.
    quick_answer: A password policy can set a minimum length and prevent reuse for IAM users' passwords.
    explanation: >-
      An account password policy governs one kind of credential: the passwords with which IAM users sign in to the
      console. It can require a minimum length and certain types of character, make passwords expire, and stop users
      from returning to old ones. Its boundaries matter as much as its settings. It does not cover the root user's
      password or anyone's access keys, and it cannot lock a user out after failed attempts. The company needs other
      measures for those risks, such as multi-factor authentication and a regular review of access keys.
    trap: Expecting the password policy to govern every credential in the account.
    sources:
      - title: "IAM: Set an account password policy"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_passwords_account-policy.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
