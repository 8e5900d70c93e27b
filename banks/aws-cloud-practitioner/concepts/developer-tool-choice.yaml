id: developer-tool-choice
title: Tools to build, release, host and trace applications
summary: >-
  CodeBuild compiles and tests code, CodePipeline moves a change through a release, Amplify builds and hosts web
  applications, and X-Ray traces requests.
objectives:
  CLF-C02: ["3.8.4", "3.8.6"]
lesson: |
  Software passes through several stages between a developer's edit and a user's screen. Automating the building and
  testing of each change is **continuous integration (CI)**. Automating its path to release is **continuous delivery
  (CD)**.

  - **AWS CodeBuild** compiles source code, runs tests and produces a package that is ready to deploy, called an
    **artifact**. AWS supplies and scales the build servers, so several builds can run at once.
  - **AWS CodePipeline** runs a release as a series of **stages**, such as source, build, test and deploy. A code
    change starts the pipeline. A **manual approval** action can hold the release until a person accepts it.
  - **AWS Amplify** is for web and mobile developers. Amplify Hosting connects to a Git repository, deploys the web
    application when its code changes, and serves it from a content delivery network. Amplify can also define a back
    end for data and sign-in.
  - **AWS X-Ray** examines an application while it runs. A **trace** follows one request through the services and
    databases that it uses. A **trace map** shows where delays and errors occur.

  | The question to answer | Service |
  | --- | --- |
  | Does this code compile and pass its tests? | CodeBuild |
  | What happens next in this release? | CodePipeline |
  | Where will this web front end be hosted? | Amplify |
  | Which component made this request slow? | X-Ray |

  CodeBuild and CodePipeline are the pair most often confused. CodeBuild does one piece of work. CodePipeline decides
  when each piece happens, and calls CodeBuild or another tool to do it. Either can be used without the other.
sources:
  - title: "Overview of AWS: Developer tools"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/developer-tools.html
    checked: 2026-12-31
  - title: "CodePipeline: Add a manual approval action to a stage"
    url: https://docs.aws.amazon.com/codepipeline/latest/userguide/approvals.html
    checked: 2026-12-31
  - title: "X-Ray: What is AWS X-Ray?"
    url: https://docs.aws.amazon.com/xray/latest/devguide/aws-xray.html
    checked: 2026-12-31
  - title: "Amplify: Welcome to AWS Amplify Hosting"
    url: https://docs.aws.amazon.com/amplify/latest/userguide/welcome.html
    checked: 2026-12-31
questions:
  - id: errors-after-a-clean-release
    title: Locating errors in a microservices application
    type: single
    difficulty: easy
    stem: >-
      A company's application consists of eight microservices. The latest release compiled, passed its tests and was
      deployed successfully, but some customer requests now fail. Developers want a map of the calls between the
      services that shows where errors and delays occur. Which AWS service provides this view?
    clues:
      - some customer requests now fail
      - a map of the calls between the services
    options:
      - id: pipeline
        text: AWS CodePipeline
        why: The stages that it displays belong to a software release, and customer requests never pass through them.
      - id: build
        text: AWS CodeBuild
        why: >-
          Its results describe the tests that ran during a build, which passed, and contain nothing about live
          requests.
      - id: amplify
        text: AWS Amplify
        why: Amplify builds and hosts web applications. It does not follow a request from one microservice to another.
      - id: xray
        text: AWS X-Ray
        correct: true
        why: >-
          Traces follow requests through a running application, and the trace map shows which service is failing or
          slow.
    quick_answer: X-Ray traces live requests and maps the services that they pass through.
    explanation: >-
      In a microservices application, one request can involve many small services, and each sees only its own part.
      AWS X-Ray joins those parts into a trace and draws a map of the services that call one another. Developers can
      then see which call caused an error or a delay. Because the trouble began with a release, the release tools are
      tempting places to look. CodeBuild and CodePipeline report on building and delivering code, however, and both of
      those jobs succeeded. For what happens to requests once the code is running, choose X-Ray.
    trap: Expecting the tools that tested and released the code to explain how it behaves in production.
    sources:
      - title: "X-Ray: What is AWS X-Ray?"
        url: https://docs.aws.amazon.com/xray/latest/devguide/aws-xray.html
        checked: 2026-12-31
      - title: "Overview of AWS: Developer tools"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/developer-tools.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: worker-for-the-test-stage
    title: Replacing a server that compiles and tests code
    type: single
    difficulty: medium
    stem: >-
      A company coordinates its continuous integration work with a third-party tool, which it will keep. The tool
      sends jobs to an aging server that compiles a Java application and runs unit tests, and the jobs wait in line at
      busy times. The company no longer wants to maintain servers for these jobs. Which AWS service should run them?
    clues:
      - a third-party tool, which it will keep
      - compiles a Java application and runs unit tests
      - no longer wants to maintain servers
    options:
      - id: build
        text: AWS CodeBuild
        correct: true
        why: >-
          It compiles, tests and packages code on capacity that AWS manages, and runs builds concurrently so that they
          need not wait.
      - id: cloudformation
        text: AWS CloudFormation
        why: A template could create more build servers, but the company would still have to maintain them.
      - id: beanstalk
        text: AWS Elastic Beanstalk
        why: Its purpose is to deploy and scale an application for users, which comes after the code has been tested.
      - id: pipeline
        text: AWS CodePipeline
        why: >-
          Coordinating the steps is already the job of the company's tool. A pipeline would itself rely on a build
          service to compile and test the code.
    quick_answer: CodeBuild compiles, tests and packages code without build servers to manage.
    explanation: >-
      Continuous integration means building and testing each code change automatically. AWS CodeBuild is the fully
      managed service that does this work. It takes source code, runs the commands that compile and test it, and
      produces a package that is ready to deploy. It scales to run builds concurrently, which removes the waiting line
      along with the old server. CodePipeline is often named in the same breath, because it coordinates the stages of
      a release and can call CodeBuild for one of them. CodeBuild needs no pipeline, however, and can take jobs from a
      tool such as Jenkins. When the need is for somewhere to run builds, choose CodeBuild.
    trap: Choosing the release coordinator whenever a scenario mentions continuous integration.
    sources:
      - title: "Overview of AWS: Developer tools"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/developer-tools.html
        checked: 2026-12-31
      - title: "CodeBuild: Use AWS CodeBuild with Jenkins"
        url: https://docs.aws.amazon.com/codebuild/latest/userguide/jenkins-plugin.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: following-a-change-to-production
    title: Automating a release that needs sign-off
    type: single
    difficulty: medium
    stem: >-
      An engineer starts a company's build, test and deployment tools by hand, and nobody can tell how far a code
      change has progressed. The company wants each change to pass through the tools automatically, with an end-to-end
      view of its status and a manager's approval before production. Which AWS service is designed for this purpose?
    clues:
      - each change to pass through the tools automatically
      - a manager's approval before production
    options:
      - id: xray
        text: AWS X-Ray
        why: Its end-to-end view follows requests through a running application, and it cannot start or hold a release.
      - id: pipeline
        text: AWS CodePipeline
        correct: true
        why: >-
          A code change starts a sequence of stages, each with its own status, and a manual approval action holds it
          until someone accepts.
      - id: cloudtrail
        text: AWS CloudTrail
        why: >-
          The audit record would show who called AWS APIs during a deployment, without moving a change to its next
          step.
      - id: build
        text: AWS CodeBuild
        why: >-
          Building is one step, for which the company has a tool. What it lacks is something to carry a change between
          tools.
    quick_answer: CodePipeline automates the stages of a release and can wait for a manual approval.
    explanation: >-
      AWS CodePipeline is a continuous delivery service. The company describes its release process as stages, and the
      pipeline runs them in order whenever the code changes. The actions in those stages can use AWS services or
      third-party tools, so the existing tools can stay. A manual approval action stops the pipeline until a person
      with permission approves or rejects the change. X-Ray also follows something from end to end, but what it
      follows is a user's request after the software has been deployed. Ask what is traveling: a code change or a
      request.
    trap: Confusing the progress of a code change with the trace of an application request.
    sources:
      - title: "Overview of AWS: Developer tools"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/developer-tools.html
        checked: 2026-12-31
      - title: "CodePipeline: Add a manual approval action to a stage"
        url: https://docs.aws.amazon.com/codepipeline/latest/userguide/approvals.html
        checked: 2026-12-31
      - title: "X-Ray: What is AWS X-Ray?"
        url: https://docs.aws.amazon.com/xray/latest/devguide/aws-xray.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: react-site-from-git
    title: Publishing a web front end from a repository
    type: single
    difficulty: easy
    stem: >-
      Two developers keep a React web application in a Git repository. They want one service that deploys each change,
      serves the site through a content delivery network, and creates previews of pull requests. Which AWS service
      meets these requirements with the LEAST setup?
    clues:
      - serves the site through a content delivery network
      - previews of pull requests
    options:
      - id: pipeline
        text: AWS CodePipeline
        why: >-
          A pipeline can deploy the files, but the developers would have to set up hosting and previews separately.
      - id: cloudfront
        text: Amazon CloudFront
        why: It is the delivery network alone, with no connection to Git and no way to build a change.
      - id: amplify
        text: AWS Amplify
        correct: true
        why: >-
          Amplify Hosting deploys from Git to a global content delivery network, and pull request previews are
          included.
      - id: build
        text: AWS CodeBuild
        why: A build ends when it has produced the files, leaving nothing to serve them to visitors.
    quick_answer: Amplify Hosting deploys a web application from Git and hosts it.
    explanation: >-
      AWS Amplify is aimed at developers of web and mobile applications. With Amplify Hosting, they connect a
      repository and the service deploys each change to the AWS content delivery network. It supports frameworks such
      as React, Angular and Next.js, and includes custom domains, separate environments for branches, and previews of
      pull requests. A team could assemble something similar from CodePipeline, CodeBuild, storage and CloudFront.
      Each of those supplies only one part, so the team would have more to configure. Amplify provides the whole path
      for a web front end.
    trap: Assembling general release tools when one service already covers both deployment and hosting.
    sources:
      - title: "Amplify: Welcome to AWS Amplify Hosting"
        url: https://docs.aws.amazon.com/amplify/latest/userguide/welcome.html
        checked: 2026-12-31
      - title: "Overview of AWS: Developer tools"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/developer-tools.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: first-automated-delivery-process
    title: Setting up continuous integration and delivery
    type: multiple
    difficulty: medium
    stem: >-
      A company's developers compile a back-end service on their laptops and copy it to Amazon EC2 instances. The
      company wants managed compute for compiling and unit testing. It also wants each commit to advance automatically
      through source, test and deployment stages. Which AWS services meet these requirements? (Choose two.)
    clues:
      - managed compute for compiling and unit testing
      - advance automatically through source, test and deployment stages
    options:
      - id: amplify
        text: AWS Amplify
        why: Amplify deploys web applications to its own hosting, whereas this service runs on EC2 instances.
      - id: pipeline
        text: AWS CodePipeline
        correct: true
        why: Each commit starts the pipeline, which moves the change through the stages that the company defines.
      - id: build
        text: AWS CodeBuild
        correct: true
        why: Managed build environments take over the compiling and unit testing that now happen on laptops.
      - id: xray
        text: AWS X-Ray
        why: Tracing becomes useful after deployment, and it plays no part in compiling or releasing the code.
      - id: cloudformation
        text: AWS CloudFormation
        why: It could provision the instances from a template, but it neither compiles code nor runs release stages.
    quick_answer: CodeBuild compiles and tests the code, and CodePipeline moves each commit through the stages.
    explanation: >-
      The two requirements describe continuous integration and continuous delivery, often shortened to CI/CD. AWS
      CodeBuild provides the environment in which code is compiled and tested, so results no longer depend on one
      developer's laptop. AWS CodePipeline notices a change and runs the stages in order, calling CodeBuild when it
      reaches the build. Amplify also automates a path from commit to deployment, which makes it tempting. Its
      destination is Amplify's own web hosting, so it does not fit a back-end service that is delivered to EC2
      instances.
    trap: Expecting Amplify to be a general release system for any kind of application.
    sources:
      - title: "Overview of AWS: Developer tools"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/developer-tools.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
