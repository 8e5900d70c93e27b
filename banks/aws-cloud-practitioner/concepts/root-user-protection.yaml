id: root-user-protection
title: Protecting the root user
summary: >-
  AWS recommends several safeguards for the root user. Each answers a different risk, and none replaces the others.
objectives:
  CLF-C02: ["2.3.5", "2.3.2"]
lesson: |
  The **root user** has complete access to an AWS account, including its billing. Each of its safeguards closes a
  different gap.

  | Risk | Safeguard |
  | --- | --- |
  | A stolen password | Multi-factor authentication |
  | A leaked key in a script | No root access keys |
  | Mistakes and exposure in daily work | A separate administrative user |
  | AWS's messages going to someone who has left | A group email address |
  | Many accounts, each with root credentials | Centralized root access |

  **Multi-factor authentication (MFA)** asks for a second proof at sign-in: a passkey or security key, an authenticator
  app, or a hardware token. AWS requires it for root users. You can register up to eight devices, and any one is enough,
  so a spare prevents a lockout. Some companies give the password to one team and the device to another, so that nobody
  can sign in alone.

  **Access keys** are long-term credentials for programs. They are separate from the password, and MFA at sign-in does
  not protect them. Do not create them for the root user, and delete any that exist.

  An **administrative user**, for example in AWS IAM Identity Center, does the everyday work. The root user is then
  needed only for its few reserved tasks.

  A **group email address** is a company-managed address that forwards to several people. AWS uses the root user's
  address to contact the owner and to reset the password, so restrict who receives it.

  **Centralized root access** is for AWS Organizations. It lets you delete the root password, keys and MFA devices of
  member accounts, and blocks password recovery there. The management account can still perform certain privileged tasks
  for them, such as unlocking an S3 bucket. The management account's own root user remains, and still needs protecting.
sources:
  - title: "IAM: Root user best practices"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/root-user-best-practices.html
    checked: 2026-12-31
  - title: "IAM: AWS account root user"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_root-user.html
    checked: 2026-12-31
  - title: "IAM: Multi-factor authentication"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_mfa.html
    checked: 2026-12-31
  - title: "IAM: Secure API access with MFA"
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_mfa_configure-api-require.html
    checked: 2026-12-31
questions:
  - id: password-found-in-breach
    title: Limiting the damage from a stolen root password
    type: single
    difficulty: easy
    stem: >-
      A company is reviewing the security of its standalone AWS account. A manager asks what would keep an attacker out
      of the AWS Management Console if the attacker learned the root user's email address and password. Which safeguard
      addresses this risk?
    clues:
      - learned the root user's email address and password
    options:
      - id: keys
        text: Deleting the root user's access keys
        why: >-
          Access keys are for programmatic requests. Signing in to the console works without them, so the attacker would
          be unaffected.
      - id: mfa
        text: Registering an MFA device for the root user
        correct: true
        why: Sign-in then demands proof from a device that the attacker does not have, in addition to the password.
      - id: admin
        text: Creating a separate administrative user
        why: A second identity makes root sign-ins rarer, but the root password goes on working exactly as before.
      - id: email
        text: Giving the root user a group email address
        why: >-
          This changes who receives messages from AWS, and adds no check for someone who knows the address and password.
    quick_answer: With MFA, a password alone is not enough to sign in.
    explanation: >-
      A password is something that a person knows, and knowledge can be phished, guessed or leaked. Multi-factor
      authentication (MFA) adds something that the person has, such as a security key or a phone with an authenticator
      app. An attacker with only the email address and password is stopped at the second step. Because the root user can
      do anything in the account, AWS requires MFA for it. The other three measures are also recommended, but none of
      them changes what the sign-in page asks for.
    trap: Treating all of the root user's safeguards as interchangeable, when each meets a different threat.
    sources:
      - title: "IAM: Root user best practices"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/root-user-best-practices.html
        checked: 2026-12-31
      - title: "IAM: Multi-factor authentication"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_mfa.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: retired-script-in-shared-repository
    title: Responding to root credentials in an old script
    type: single
    difficulty: medium
    stem: >-
      A company finds a retired backup script in a widely shared repository. The script contains credentials that let it
      call AWS APIs as the root user of a standalone account. The calls still succeed. Which action will stop copies of
      the script from making these calls?
    clues:
      - call AWS APIs as the root user
      - stop copies of the script
    options:
      - id: password
        text: Change the root user's password
        why: >-
          The password is for signing in. A script's API credentials are separate and remain valid after a password
          change.
      - id: mfa
        text: Register another MFA device for the root user
        why: Requests that are signed with the root user's long-term keys are not challenged for a second factor.
      - id: central
        text: Centralize root access in IAM
        why: >-
          This feature manages the member accounts of an organization, so it cannot remove credentials from a standalone
          account.
      - id: keys
        text: Delete the root user's access keys
        correct: true
        why: The script signs its requests with these keys, and every copy fails once AWS no longer recognizes them.
    quick_answer: Delete the root access keys, which work independently of the password and MFA.
    explanation: >-
      The root user's password and access keys are independent of each other. The password, backed by MFA, is for
      signing in. Access keys are for programs, and they do not expire. Strengthening the first does nothing to the
      second, so anyone who holds a copy of this script has full control of the account until the keys are deactivated
      or deleted. AWS recommends that the root user have no access keys at all. A script that needs AWS access should
      use an IAM role with only the permissions that it requires.
    trap: Expecting MFA or a new password to protect access keys as well.
    sources:
      - title: "IAM: Root user best practices"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/root-user-best-practices.html
        checked: 2026-12-31
      - title: "IAM: Delete access keys for the root user"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_root-user_manage_delete-key.html
        checked: 2026-12-31
      - title: "IAM: Secure API access with MFA"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_mfa_configure-api-require.html
        checked: 2026-12-31
      - title: "IAM: AWS account root user"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_root-user.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: engineers-share-one-sign-in
    title: Replacing a shared root sign-in
    type: single
    difficulty: medium
    stem: >-
      A company has six accounts in AWS Organizations. Its engineers share each account's root user to manage servers
      and databases every day. The engineers must keep doing this work, but an auditor wants each change traced to the
      person who made it. Which action meets these requirements?
    clues:
      - manage servers and databases every day
      - traced to the person who made it
    options:
      - id: central
        text: Centralize root access in IAM
        why: >-
          This feature covers only a few privileged tasks, such as unlocking an S3 bucket. It gives engineers no
          identities for managing servers and databases.
      - id: mfa
        text: Register MFA devices for the root users
        why: Whichever device completes the sign-in, the engineers would all still be acting as the same root user.
      - id: admin
        text: Create separate administrative users
        correct: true
        why: >-
          Everyday administration needs no root privileges, so each engineer can work under a personal identity to
          which changes are attributed.
      - id: keys
        text: Delete the root users' access keys
        why: Removing keys stops programs from acting as root, while the engineers could go on sharing the passwords.
    quick_answer: Give each engineer an administrative user, and keep the root user for its few reserved tasks.
    explanation: >-
      An account has only one root user, so people who share it all act under the same identity. AWS recommends an
      administrative user for daily work, for example in AWS IAM Identity Center. With one for each engineer, a change
      can be tied to a person, and one person's access can be removed without affecting the others. Centralized root
      access is a useful next step for an organization. It lets the company delete the root credentials of member
      accounts and perform a few root-only tasks centrally. It does not replace the identities that people need for
      ordinary work.
    trap: Expecting centralized root access to provide everyday administration of member accounts.
    sources:
      - title: "IAM: AWS account root user"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_root-user.html
        checked: 2026-12-31
      - title: "IAM: Root user best practices"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/root-user-best-practices.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: founder-runs-everything-alone
    title: Reducing dependence on a founder's root sign-in
    type: multiple
    difficulty: easy
    stem: >-
      A startup's founder signs in as the root user every day to manage resources in a standalone account. Notices from
      AWS go unread whenever the founder is on vacation. The startup wants to end routine root sign-ins and make sure
      that the notices are seen. Which actions address these concerns? (Choose two.)
    clues:
      - end routine root sign-ins
      - make sure that the notices are seen
    options:
      - id: mfa
        text: Register another MFA device for the root user
        why: >-
          A spare device guards against a lockout. The founder would still work as root and still be the only recipient.
      - id: admin
        text: Create a separate administrative user
        correct: true
        why: Managing resources needs no root privileges, so the founder can do the daily work under another identity.
      - id: keys
        text: Delete the root user's access keys
        why: Keys play no part in signing in to the console or in where AWS sends its messages.
      - id: password
        text: Give the root user a longer password
        why: A stronger password is harder to guess, but changes neither how often root is used nor who reads the mail.
      - id: email
        text: Give the root user a group email address
        correct: true
        why: Mail from AWS is forwarded to several trusted people, so one person's absence does not delay a response.
    quick_answer: Do daily work as an administrative user, and send the root user's mail to a group.
    explanation: >-
      The startup has two separate problems. Daily use exposes the most powerful credentials in the account for work
      that does not need them. An administrative user solves that, leaving the root user for its few reserved tasks. The
      second problem is that AWS contacts the account's owner at the root user's email address, which only one person
      reads. A company-managed address that forwards to a small group keeps working through vacations and departures.
      Keep that group small, because the same inbox can be used to reset the root password.
    trap: Reaching for stronger credentials when the problems are how root is used and who hears from AWS.
    sources:
      - title: "IAM: Root user best practices"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/root-user-best-practices.html
        checked: 2026-12-31
      - title: "IAM: AWS account root user"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_root-user.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: only-authenticator-on-one-phone
    title: Avoiding a root user lockout
    type: single
    difficulty: hard
    stem: >-
      Signing in as a company's root user takes a password and a code from an app on one employee's phone. If that phone
      is lost, the company must still be able to perform root-only tasks immediately, without going through account
      recovery. What should the company do now?
    clues:
      - If that phone is lost
      - root-only tasks immediately
      - without going through account recovery
    options:
      - id: email
        text: Give the root user a group email address
        why: Access to the inbox helps with account recovery, which is the process that the company wants to avoid.
      - id: admin
        text: Create a separate administrative user
        why: An administrator could keep ordinary work going, but cannot perform the tasks that are reserved for root.
      - id: mfa
        text: Register a second MFA device for the root user
        correct: true
        why: Any one of the registered devices completes a sign-in, so a spare takes over as soon as it is needed.
      - id: split
        text: Have two teams hold the password and the phone
        why: >-
          Splitting the factors stops one person from acting alone, yet still leaves the sign-in dependent on a single
          phone.
    quick_answer: Register more than one MFA device, because any one of them is enough to sign in.
    explanation: >-
      The app on the phone is a virtual multi-factor authentication (MFA) device. If it is the only one and it
      disappears, the company has to prove ownership through the account's email address and phone number before it can
      sign in as root. AWS lets the root user register up to eight devices, of any mix of types, and asks for just one
      at sign-in. A security key in a safe therefore provides an immediate fallback. After using it, the company should
      remove the lost device from the root user.
    trap: Believing that a root user can have only one MFA device, or must present all of them.
    sources:
      - title: "IAM: Multi-factor authentication"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_mfa.html
        checked: 2026-12-31
      - title: "IAM: Root user best practices"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/root-user-best-practices.html
        checked: 2026-12-31
      - title: "IAM: AWS account root user"
        url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_root-user.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
