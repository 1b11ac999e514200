//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g,h,i,j,k}from"./chunk-AZLPBAVI.js";import"./chunk-GXSUESQH.js";import"./chunk-AU562S3F.js";import"./chunk-KSISEO3Z.js";import"./chunk-6NGWDYDK.js";export{a as STEP_EVENTS,f as addEvents,k as catchUp,b as inLogTurn,c as progressKey,h as recount,i as recountForSession,j as storeEvents,g as storePending,d as storedEvents,e as whenLogUpgraded};
