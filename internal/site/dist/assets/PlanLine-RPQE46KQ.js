//# allFunctionsCalledOnLoad
import{a}from"./chunk-CQFG7O65.js";import"./chunk-7AT4T4TH.js";import"./chunk-6NGWDYDK.js";export{a as PlanLine};
