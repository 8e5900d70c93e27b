id: sign-in-and-federation
title: Choosing a sign-in and federation service
summary: >-
  AWS has different sign-in services for employees, for an application's customers and for Windows workloads. Ask who is
  signing in, and to what.
objectives:
  CLF-C02: ["2.3.6", "2.3.2"]
lesson: |
  **Federation** means letting people sign in with an identity that they already have. An **identity provider (IdP)**,
  such as a company's directory, checks who they are, and AWS trusts the result. They receive temporary credentials, and
  need no IAM user. **SAML 2.0** is a common standard for passing that proof along.

  - **AWS IAM Identity Center**, formerly AWS Single Sign-On, is for your **workforce**. People sign in once to an
    access portal that lists their AWS accounts and business applications. Users can come from an IdP, from Active
    Directory, or from its own directory. Managing account access this way requires AWS Organizations.
  - **SAML federation in IAM** connects an IdP directly to IAM roles in one account. It is set up account by account, so
    it suits a small, standalone deployment.
  - **Amazon Cognito** is for the users of **your own web and mobile applications**. A **user pool** handles sign-up and
    sign-in, including through Google, Apple or a business's SAML provider. An **identity pool** gives those users
    temporary AWS credentials if the application needs them.
  - **AWS Directory Service** provides **Microsoft Active Directory** for workloads that depend on it. AWS Managed
    Microsoft AD runs a real directory on AWS. AD Connector forwards requests to one on your premises.

  | Who signs in | To what | Choose |
  | --- | --- | --- |
  | Employees | Many AWS accounts and applications | IAM Identity Center |
  | Employees with an IdP | One standalone account | SAML federation in IAM |
  | Customers | An application that you build | Cognito |
  | Windows users and servers | A domain | Directory Service |

  A mention of SAML settles nothing, because several of these accept it. Nor does a mention of Active Directory, which
  can simply be the source of users for IAM Identity Center. Look at the destination.
sources:
  - title: "IAM: Identity providers and federation"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles_providers.html
    checked: 2026-12-31
  - title: "What is IAM Identity Center?"
    url: https://docs.aws.amazon.com/singlesignon/latest/userguide/what-is.html
    checked: 2026-12-31
  - title: "What is Amazon Cognito?"
    url: https://docs.aws.amazon.com/cognito/latest/developerguide/what-is-amazon-cognito.html
    checked: 2026-12-31
  - title: "What is AWS Directory Service?"
    url: https://docs.aws.amazon.com/directoryservice/latest/admin-guide/what_is.html
    checked: 2026-12-31
questions:
  - id: one-portal-for-forty-accounts
    title: Signing employees in to many AWS accounts
    type: single
    difficulty: easy
    stem: >-
      A company has 40 AWS accounts in AWS Organizations. Employees should sign in once and then see every account and
      business application that they may use. Administrators want to assign this access from one place. Which solution
      meets these requirements?
    clues:
      - 40 AWS accounts
      - sign in once
      - assign this access from one place
    options:
      - id: cognito
        text: Amazon Cognito user pools
        why: User pools sign people in to applications that a company builds, and do not assign access to AWS accounts.
      - id: saml
        text: SAML federation in IAM
        why: >-
          The trust and the roles would be configured separately in each of the 40 accounts, with no central assignment.
      - id: center
        text: AWS IAM Identity Center
        correct: true
        why: >-
          It assigns workforce access across an organization centrally, and its portal shows each person's accounts and
          applications.
      - id: directory
        text: AWS Directory Service
        why: >-
          A directory can supply the list of users, but does not itself provide a portal to all of an organization's
          accounts.
    quick_answer: IAM Identity Center gives a workforce single sign-on to many accounts and applications.
    explanation: >-
      AWS IAM Identity Center is the service that AWS recommends for managing employees' access. Administrators connect
      an existing identity provider, or create users in the built-in directory, and then assign people to accounts and
      applications in one place. Each employee signs in to the AWS access portal and picks from what has been assigned,
      receiving temporary credentials for the account chosen. Direct federation with IAM can sign the same people in,
      but its setup is repeated for every account. Many accounts and one workforce point to IAM Identity Center.
    trap: Assuming that any service that stores users can also manage their access to AWS accounts.
    sources:
      - title: "What is IAM Identity Center?"
        url: https://docs.aws.amazon.com/singlesignon/latest/userguide/what-is.html
        checked: 2026-12-31
      - title: "IAM: Identity providers and federation"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles_providers.html
        checked: 2026-12-31
      - title: "What is AWS Directory Service?"
        url: https://docs.aws.amazon.com/directoryservice/latest/admin-guide/what_is.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: recipe-app-public-registration
    title: Adding sign-up and sign-in to a mobile app
    type: single
    difficulty: easy
    stem: >-
      A company is building a mobile recipe app for the public and expects millions of people to register. They must be
      able to create a profile themselves or sign in with Google or Apple. Which solution meets these requirements?
    clues:
      - mobile recipe app for the public
      - sign in with Google or Apple
    options:
      - id: cognito
        text: Amazon Cognito user pools
        correct: true
        why: >-
          A user pool is a directory for an application's customers, with self-service registration and sign-in through
          social providers.
      - id: center
        text: AWS IAM Identity Center
        why: >-
          Its users are a company's workforce, who are assigned access by administrators and do not register themselves.
      - id: directory
        text: AWS Directory Service
        why: >-
          Active Directory manages an organization's staff and computers, and is not designed for consumers with social
          identities.
      - id: saml
        text: SAML federation in IAM
        why: >-
          This maps people from a corporate identity provider to roles, and has no registration or profiles for an app.
    quick_answer: Amazon Cognito handles sign-up and sign-in for an application's customers.
    explanation: >-
      Amazon Cognito is an identity service for web and mobile applications. A user pool stores the customers' profiles,
      lets them register, and checks their passwords or accepts a sign-in from a provider such as Google or Apple. The
      app then receives tokens that say who the customer is. These people use the company's product and never manage its
      AWS accounts, which separates them from the employees that the other choices serve. When the users are the public
      and the destination is your own application, choose Cognito.
    trap: Picking a workforce service for customers because its name contains the word "identity".
    sources:
      - title: "What is Amazon Cognito?"
        url: https://docs.aws.amazon.com/cognito/latest/developerguide/what-is-amazon-cognito.html
        checked: 2026-12-31
      - title: "IAM: Identity providers and federation"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles_providers.html
        checked: 2026-12-31
      - title: "What is AWS Directory Service?"
        url: https://docs.aws.amazon.com/directoryservice/latest/admin-guide/what_is.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: windows-servers-need-a-domain
    title: Supporting Windows workloads that need a domain
    type: single
    difficulty: medium
    stem: >-
      A company is moving Microsoft SharePoint to Amazon EC2. The Windows servers must join a domain, and administrators
      must control their settings through Group Policy. The company does not want to operate its own domain controllers.
      Which solution meets these requirements?
    clues:
      - must join a domain
      - Group Policy
    options:
      - id: center
        text: AWS IAM Identity Center
        why: It can take its users from Active Directory, but servers cannot join it and it has no Group Policy.
      - id: saml
        text: SAML federation in IAM
        why: Federation gives people temporary access to an AWS account, and provides no domain for Windows servers.
      - id: cognito
        text: Amazon Cognito user pools
        why: >-
          A user pool issues sign-in tokens to web and mobile applications, and does not manage computers or their
          settings.
      - id: directory
        text: AWS Directory Service
        correct: true
        why: >-
          Its AWS Managed Microsoft AD option is a real Active Directory, run by AWS, with domain join and Group Policy.
    quick_answer: AWS Directory Service runs Microsoft Active Directory for workloads that depend on it.
    explanation: >-
      Domains and Group Policy are features of Microsoft Active Directory, which keeps track of computers as well as
      people. AWS Directory Service offers it as AWS Managed Microsoft AD. AWS runs the domain controllers and takes
      care of monitoring, snapshots and recovery, while the company's administrators use their familiar tools.
      SharePoint and other applications that expect Active Directory can work with it. The other choices sign people in
      to AWS accounts or to applications, and none of them can stand in for a Windows domain.
    trap: Confusing a service that can connect to Active Directory with one that provides it.
    sources:
      - title: "What is AWS Directory Service?"
        url: https://docs.aws.amazon.com/directoryservice/latest/admin-guide/what_is.html
        checked: 2026-12-31
      - title: "What is IAM Identity Center?"
        url: https://docs.aws.amazon.com/singlesignon/latest/userguide/what-is.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: short-project-outside-any-organization
    title: Using corporate credentials in a standalone account
    type: single
    difficulty: hard
    stem: >-
      Five employees need the AWS Management Console in one standalone account for a short project. They must sign in
      through the company's existing third-party identity provider, which supports SAML 2.0 and is not Active
      Directory. The company will not use AWS Organizations or write any sign-in code. Which solution meets these
      requirements?
    clues:
      - one standalone account
      - existing third-party identity provider
      - will not use AWS Organizations
    options:
      - id: directory
        text: AWS Directory Service
        why: >-
          Console sign-in through this service relies on Active Directory credentials, which these employees do not
          have.
      - id: saml
        text: SAML federation in IAM
        correct: true
        why: >-
          The account can trust the identity provider directly and map the employees to IAM roles, with no organization
          involved.
      - id: center
        text: AWS IAM Identity Center
        why: Only an organization instance can manage access to AWS accounts, and that requires AWS Organizations.
      - id: cognito
        text: Amazon Cognito user pools
        why: >-
          The tokens from a user pool are for the company's own applications, and do not open the console by themselves.
    quick_answer: IAM can federate a single account directly with an identity provider.
    explanation: >-
      IAM Identity Center is the usual choice for employees, but it manages account access only when it is deployed in
      an organization's management account. This company has ruled that out. IAM offers a direct alternative: the
      administrator registers the identity provider in the account and creates roles that trust it. Employees sign in
      with their corporate credentials, the provider vouches for them using SAML 2.0, and they assume a role. AWS
      describes this arrangement as suitable for small, short-term deployments in a single account.
    trap: Choosing IAM Identity Center for every workforce scenario without checking for an organization.
    sources:
      - title: "IAM: Identity providers and federation"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles_providers.html
        checked: 2026-12-31
      - title: "What is IAM Identity Center?"
        url: https://docs.aws.amazon.com/singlesignon/latest/userguide/what-is.html
        checked: 2026-12-31
      - title: "What is AWS Directory Service?"
        url: https://docs.aws.amazon.com/directoryservice/latest/admin-guide/what_is.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: clients-bring-their-own-providers
    title: Letting business customers use their own credentials
    type: single
    difficulty: hard
    stem: >-
      A company sells a web-based invoicing product to other businesses. Some clients want their staff to sign in to the
      product through the client's own SAML 2.0 identity provider. Smaller clients want to register with an email
      address. None of these people need access to AWS. Which solution meets these requirements?
    clues:
      - sign in to the product
      - register with an email address
      - None of these people need access to AWS
    options:
      - id: saml
        text: SAML federation in IAM
        why: >-
          The result is a role session in an AWS account, which nobody here needs, and smaller clients could not
          register.
      - id: cognito
        text: Amazon Cognito user pools
        correct: true
        why: >-
          One user pool can accept sign-ins from clients' SAML providers and also hold the profiles of people who
          register directly.
      - id: directory
        text: AWS Directory Service
        why: >-
          Running Active Directory would not give a web product self-service registration or sign-in through its
          clients' SAML providers.
      - id: center
        text: AWS IAM Identity Center
        why: >-
          It connects a company's own workforce to accounts and applications, and offers no self-service sign-up for
          customers.
    quick_answer: Cognito user pools sign customers in to an application, directly or through their own providers.
    explanation: >-
      The people in this scenario are somebody's employees, but to the company they are customers, and their destination
      is its product. That is the job of Amazon Cognito. A user pool can keep its own directory of people who sign up,
      and can also pass a sign-in to an outside provider that uses SAML 2.0 or OpenID Connect. The application receives
      the same kind of token either way. Several AWS services understand SAML, so the protocol does not decide. Who is
      signing in, and to what, does.
    trap: Letting the word SAML decide, although several services accept that standard.
    sources:
      - title: "What is Amazon Cognito?"
        url: https://docs.aws.amazon.com/cognito/latest/developerguide/what-is-amazon-cognito.html
        checked: 2026-12-31
      - title: "IAM: Identity providers and federation"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles_providers.html
        checked: 2026-12-31
      - title: "What is IAM Identity Center?"
        url: https://docs.aws.amazon.com/singlesignon/latest/userguide/what-is.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
