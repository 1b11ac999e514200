//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g,h,i,j,k}from"./chunk-OUJFMAOE.js";import"./chunk-NKZMBB5Q.js";import"./chunk-AU562S3F.js";import"./chunk-4KOKPUKD.js";import"./chunk-MNX7IVN3.js";export{a as STEP_EVENTS,f as addEvents,k as catchUp,b as inLogTurn,c as progressKey,h as recount,i as recountForSession,j as storeEvents,g as storePending,d as storedEvents,e as whenLogUpgraded};
