id: iam-identities
title: Choosing among IAM users, groups and roles
summary: >-
  IAM has several kinds of identity. Who needs the access, where they work from, and how long their credentials should
  last decide between them.
objectives:
  CLF-C02: ["2.3.3", "2.3.2"]
lesson: |
  **AWS Identity and Access Management (IAM)** controls who can do what in an AWS account. Permissions are written in
  policies, and policies are attached to **identities**.

  - An **IAM user** represents one person or application. It has **long-term credentials**: a password for the console,
    access keys for programs, or both.
  - An **IAM user group** is a collection of IAM users. Every member receives the group's permissions. A user can be in
    several groups, but a group cannot contain another group, and nobody signs in as a group.
  - An **IAM role** has permissions but no password or access keys of its own. Whoever **assumes** it receives
    **temporary credentials**, which expire. Its **trust policy** says who may assume it.

  Roles are named for whom they trust. A **service role** is assumed by an AWS service, such as Amazon EC2 or AWS
  Lambda, to act for you. A **cross-account role** is assumed by identities in another AWS account, whether yours or
  another company's.

  ### How to choose

  | Who needs access | Identity |
  | --- | --- |
  | Code that runs on an AWS service | Service role |
  | People or software in another AWS account | Cross-account role |
  | Several IAM users with the same job | User group |
  | A tool that cannot use temporary credentials | User |
  | An administrator, while the usual sign-in system is down | User |

  AWS recommends temporary credentials wherever they work, and keeps IAM users for the exceptions. Whichever identity
  you choose, follow the **principle of least privilege**: grant only what the task needs.

  Groups and roles are easily confused, because many people can use either. A group adds standing permissions to its
  members. A role replaces a person's own permissions for the length of a session.
sources:
  - title: "IAM: IAM roles"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles.html
    checked: 2026-12-31
  - title: "IAM: User groups"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_groups.html
    checked: 2026-12-31
  - title: "IAM: Use cases for IAM users"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/gs-identities-iam-users.html
    checked: 2026-12-31
  - title: "IAM: Roles for applications on Amazon EC2"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles_use_switch-role-ec2.html
    checked: 2026-12-31
questions:
  - id: thumbnail-app-reads-bucket
    title: Giving an application on Amazon EC2 access to Amazon S3
    type: single
    difficulty: easy
    stem: >-
      A company runs a photo application on Amazon EC2 instances. The application must read objects from an Amazon S3
      bucket that the same AWS account owns. The company does not want to store or rotate credentials on the instances.
      What should the company create for the application?
    clues:
      - on Amazon EC2 instances
      - the same AWS account
      - does not want to store or rotate credentials
    options:
      - id: user
        text: An IAM user
        why: >-
          The application would need the user's access keys, which someone must place on every instance and replace over
          time.
      - id: service
        text: An IAM service role
        correct: true
        why: >-
          Amazon EC2 assumes the role and supplies the application with temporary credentials that are renewed
          automatically.
      - id: group
        text: An IAM user group
        why: Only IAM users can be members of a group, so an instance cannot join one to gain its permissions.
      - id: cross
        text: A cross-account IAM role
        why: >-
          This kind of role trusts identities in a second AWS account, and here the instances and the bucket share one.
    quick_answer: A service role gives code on Amazon EC2 temporary credentials that renew themselves.
    explanation: >-
      Every request that the application makes to Amazon S3 needs credentials. With a service role, the company does not
      have to hand any out. It attaches the role to the instances, through a container called an instance profile, and
      Amazon EC2 makes temporary credentials available to the application. New ones arrive before the old ones expire.
      Access keys from an IAM user would also work, but they are the stored secret that the company wants to avoid. When
      code runs on an AWS compute service, let that service assume a role.
    trap: Assuming that an application needs its own user name and keys, as a person might.
    sources:
      - title: "IAM: Roles for applications on Amazon EC2"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles_use_switch-role-ec2.html
        checked: 2026-12-31
      - title: "IAM: IAM roles"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles.html
        checked: 2026-12-31
      - title: "IAM: User groups"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_groups.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: analysts-change-departments
    title: Managing permissions as employees change jobs
    type: single
    difficulty: easy
    stem: >-
      A company has one AWS account, in which 30 employees already sign in with their own IAM credentials. Twelve are
      analysts who need identical permissions as soon as they sign in. Employees often move into and out of the analyst
      job. What should the company create to manage these permissions with the LEAST effort?
    clues:
      - need identical permissions as soon as they sign in
      - move into and out of the analyst job
    options:
      - id: cross
        text: A cross-account IAM role
        why: There is no second account to trust, and a role applies only after someone has assumed it.
      - id: service
        text: An IAM service role
        why: >-
          AWS services assume service roles. Employees who sign in to the account do not receive permissions from one.
      - id: user
        text: An IAM user
        why: >-
          A user stands for one person. Sharing one would mean passing a password around and changing it whenever an
          analyst leaves.
      - id: group
        text: An IAM user group
        correct: true
        why: Policies attached to a group apply to all its members, so a job change is just a change of membership.
    quick_answer: Attach the permissions to a user group, and add or remove members.
    explanation: >-
      An IAM user group lets an administrator define the permissions for a job once. Each analyst still signs in as an
      individual, and automatically has whatever the group allows. When someone transfers out, removing that person from
      the group withdraws the analyst permissions without any policy being edited. This also supports least privilege,
      because people do not collect leftover access as they move around the company. Choose a group when several IAM
      users in one account need the same standing permissions.
    trap: Reading the everyday phrase "job role" as a call for an IAM role.
    sources:
      - title: "IAM: User groups"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_groups.html
        checked: 2026-12-31
      - title: "IAM: IAM roles"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: outside-auditors-review-resources
    title: Granting an audit firm access to AWS resources
    type: single
    difficulty: medium
    stem: >-
      A company hires an audit firm to review resources across many AWS services. The auditors already have identities
      in the firm's own AWS environment, and the firm will manage which employees take part. The company will not issue
      passwords or access keys to outsiders. What should the company create?
    clues:
      - already have identities in the firm's own AWS environment
      - will not issue passwords or access keys
    options:
      - id: cross
        text: A cross-account IAM role
        correct: true
        why: >-
          The role trusts the firm's account, so auditors whom the firm authorizes can assume it and receive temporary
          credentials.
      - id: group
        text: An IAM user group
        why: Members would have to be IAM users in the company's account, each with credentials that the company issued.
      - id: user
        text: An IAM user
        why: Using it takes a password or access keys, which the company has ruled out for people outside its staff.
      - id: service
        text: An IAM service role
        why: Its trust goes to an AWS service, such as Lambda, so people at another company could not assume it.
    quick_answer: A cross-account role lets identities in another account work with temporary credentials.
    explanation: >-
      Delegating access between accounts has two halves. The company creates a role whose permissions cover the review
      and whose trust policy names the audit firm's AWS account. The firm then decides which of its own people may
      assume that role. Auditors sign in as they always do, switch to the role, and work with credentials that expire.
      No secret passes between the two companies. Roles are the main way to grant access across accounts, especially
      when the work spans many services.
    trap: Thinking that a team of outsiders can simply be added to a group in the company's account.
    sources:
      - title: "IAM: IAM roles"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles.html
        checked: 2026-12-31
      - title: "IAM: Cross-account resource access"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies-cross-account-resource-access.html
        checked: 2026-12-31
      - title: "IAM: User groups"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_groups.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: way-in-during-provider-outage
    title: Preparing emergency access to an AWS account
    type: single
    difficulty: hard
    stem: >-
      A company has only one AWS account. Its staff reach the account through an external identity provider. The company
      wants one administrator to be able to sign in to the AWS Management Console if that provider is unavailable,
      without using the root user. What should the company create?
    clues:
      - only one AWS account
      - if that provider is unavailable
    options:
      - id: service
        text: An IAM service role
        why: A person cannot sign in with a service role, which has no password and is assumed by an AWS service.
      - id: cross
        text: A cross-account IAM role
        why: The administrator would first have to sign in to another AWS account, and the company does not have one.
      - id: user
        text: An IAM user
        correct: true
        why: IAM checks a user's password itself, so this sign-in keeps working while the external provider is down.
      - id: group
        text: An IAM user group
        why: A group carries permissions but has no credentials, so it offers no way to sign in.
    quick_answer: An IAM user has its own credentials, which do not depend on the identity provider.
    explanation: >-
      AWS normally recommends roles and temporary credentials for people. However, a role can be assumed only by someone
      who has already proved their identity somewhere else. In this company, that place is the identity provider, which
      is the very thing that might fail. An IAM user has a password that is held in the account, so it gives an
      independent way in. Emergency access is one of the few purposes for which AWS still recommends IAM users. Such a
      user should be tightly controlled and protected with multi-factor authentication.
    trap: Believing that a role is always the right answer because temporary credentials are safer.
    sources:
      - title: "IAM: Use cases for IAM users"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/gs-identities-iam-users.html
        checked: 2026-12-31
      - title: "IAM: IAM roles"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles.html
        checked: 2026-12-31
      - title: "IAM: User groups"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_groups.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: plugin-and-function-need-access
    title: Selecting IAM identities for two workloads
    type: multiple
    difficulty: medium
    stem: >-
      Two workloads need access to resources in a company's only AWS account. The first is a website plugin that runs
      outside AWS and accepts only a fixed access key ID and secret access key. The second is an AWS Lambda function
      that must use temporary credentials. What should the company create? (Choose two.)
    clues:
      - accepts only a fixed access key ID and secret access key
      - AWS Lambda function that must use temporary credentials
    options:
      - id: first-service
        text: A service role for the first workload
        why: A role has no fixed access keys, and the plugin does not run on an AWS service that could assume one.
      - id: first-user
        text: A user for the first workload
        correct: true
        why: Long-term access keys belong to IAM users, and they are the only credentials that this plugin can take.
      - id: second-user
        text: A user for the second workload
        why: >-
          A user's access keys stay valid until someone withdraws them, which is the opposite of what the function must
          have.
      - id: second-cross
        text: A cross-account role for the second workload
        why: The function and the resources are in one account, so there is no other account for the role to trust.
      - id: second-service
        text: A service role for the second workload
        correct: true
        why: Lambda assumes the role on the function's behalf and passes temporary credentials to the code.
    quick_answer: The plugin needs an IAM user's access keys, and the function needs a service role.
    explanation: >-
      Decide for each workload by asking whether it can use a role. Code on an AWS compute service can, because the
      service assumes the role and obtains temporary credentials for it. That settles the Lambda function. Some
      third-party software runs elsewhere and has nothing but two boxes for an access key. It cannot renew credentials
      that expire, so AWS lists it among the valid uses of an IAM user. That user should have only the permissions that
      the plugin needs, because its keys are long-lived.
    trap: Giving both workloads the same kind of identity because both are software.
    sources:
      - title: "IAM: IAM roles"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles.html
        checked: 2026-12-31
      - title: "IAM: Use cases for IAM users"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/gs-identities-iam-users.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
