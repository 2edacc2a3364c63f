var e=Array.isArray,t=Array.prototype.indexOf,n=Array.prototype.includes,r=Array.from,i=Object.defineProperty,a=Object.getOwnPropertyDescriptor,o=Object.getOwnPropertyDescriptors,s=Object.prototype,c=Array.prototype,l=Object.getPrototypeOf,u=Object.isExtensible,d=Object.prototype.hasOwnProperty,f=()=>{};function p(){var e,t;return{promise:new Promise((n,r)=>{e=n,t=r}),resolve:e,reject:t}}function m(e,t){if(Array.isArray(e))return e;if(t===void 0)return Array.from(e);if(!(Symbol.iterator in Object(e))){let n=Math.min(t,e.length);return Array.from({length:n},(t,n)=>e[n])}let n=[];for(let r of e)if(n.push(r),n.length===t)break;return n}var h=1<<24,g=2048,_=4096,v=8192,y=16384,b=32768,x=1<<25,S=65536,C=1<<19,ee=1<<28,te=1<<21,ne=1<<22,re=1<<23,ie=1<<26,ae=Symbol(`$state`),oe=Symbol(`component`),se=Symbol(`legacy props`),ce=Symbol(`attributes`),le=Symbol(`class`),ue=Symbol(`style`),de=Symbol(`text`),fe=Symbol(`form reset`),pe=!!globalThis.document?.contentType&&globalThis.document.contentType.includes(`xml`),me={},he=Symbol(`uninitialized`);function ge(e){console.warn(`https://svelte.dev/e/hydration_mismatch`)}function _e(e){console.warn(`https://svelte.dev/e/svelte_boundary_reset_noop`)}var w=!1;function ve(e){w=e}var ye=!1;function be(e){ye=e}var T;function xe(e){if(e===null)throw ge(),me;return T=e}function Se(){return xe(oi(T))}function E(e){if(w){if(oi(T)!==null)throw ge(),me;T=e}}function Ce(e=1){if(w){for(var t=e,n=T;t--;)n=oi(n);T=n}}function we(e=!0){for(var t=0,n=T;;){if(pi(n)===8){var r=bi(n)??``;if(r===`]`){if(t===0)return n;--t}else(r===`[`||r===`[!`||r.startsWith(`[?`)||r[0]===`[`&&!isNaN(Number(r.slice(1))))&&(t+=1)}var i=oi(n);e&&yi(n),n=i}}function Te(e){if(!e||pi(e)!==8)throw ge(),me;return bi(e)??``}function Ee(e){return e===this.v}function et(e){return!function(e,t){return e==e?e!==t||typeof e==`object`&&!!e||typeof e==`function`:t==t}(e,this.v)}function tt(e){throw Error(`https://svelte.dev/e/lifecycle_outside_component`)}function nt(e){throw Error(`https://svelte.dev/e/effect_update_depth_exceeded`)}function rt(e){throw Error(`https://svelte.dev/e/invalid_bundler_config`)}function it(e){throw Error(`https://svelte.dev/e/svelte_boundary_reset_onerror`)}var at=[];function ot(){var e=at;at=[],function(e){for(var t=0;t<e.length;t++)e[t]()}(e)}function st(e){if(at.length===0&&!mn){var t=at;queueMicrotask(()=>{t===at&&ot()})}at.push(e)}function ct(){for(;at.length>0;)ot()}var lt=~(g|_);function ut(e,t){e.f=e.f&lt|t}function dt(e){e.f&512||e.edges===null?ut(e,0):ut(e,_)}function ft(e){let t=e.p;for(;t!==null&&t.c===null;)t=t.p;return t?.c??null}function pt(e,t){return e===null&&tt({name:t}),e.c??=new Map(ft(e)||void 0)}var mt=null;function ht(e){mt=e}function D(e,t=!1,n){mt={p:mt,i:!1,c:null,e:null,s:e,x:null,r:z,l:null}}function O(e){var t=mt,n=t.e;if(n!==null){t.e=null;for(var r of n)ua(r)}return e!==void 0&&(t.x=e),t.i=!0,mt=t.p,gt(e)}function gt(e={}){return i(e,oe,{value:!0}),e}function _t(){return!0}var vt=null;function yt(e,t,n,r){r(t.map(_t()?xt:St))}function bt(e){for(;e.merged!==null;)e=e.merged;return e}function xt(e){var t=2|g;return z!==null&&(z.f|=C),{ctx:mt,deps:null,dv:null,edges:null,effects:null,equals:Ee,f:t,fn:e,reactions:null,mv:0,rv:0,v:he,wv:0,parent:z,ac:null}}function k(e){let t=xt(e);return xo(t),t}function St(e){let t=xt(e);return t.equals=et,t}function Ct(e){var t=e.effects;if(t!==null){e.effects=null;for(var n=0;n<t.length;n+=1)Ca(t[n])}}function wt(e){var t=z,n=e.parent;if(!fo&&n!==null&&e.v!==he&&n.f&24576)return console.warn(`https://svelte.dev/e/derived_inert`),dt(e),e.v;yo(n);try{return Ct(e),Ss(e)}finally{yo(t)}}function Tt(e){var t=e;if(ys(t)){var n=fn?.records,r=n?.get(t),i=r===void 0?null:_s(t);if(r!==void 0&&ms(r.deps,r.dv,i)){if(vs(i))return;n.delete(t),tc(t,r)}else wt(t)}}function Et(e){return e}function en(e){if(e.effects!==null)for(let t of e.effects)t.teardown&&t.fn!==null&&sc(t)}var tn=null,nn=null,A=null,rn=null,an=null;function on(e){an=e}function sn(e){var t=an={reverted_values:new Map(an?.reverted_values),derived_cache:null,parent:an};for(let[n,r]of e??[])t.reverted_values.set(n,r);return t}function cn(e,t){for(var n=an;n!==null;n=n.parent){var r=n.reverted_values;if(t!==void 0){var i=r.get(e);if(i===void 0||i.v===un(e))continue;r.set(t,{v:t.v,wv:fs(),e:!1,assigned:!1})}r.delete(e),n.derived_cache?.clear()}}var ln=null;function un(e){return(ln?.get(e)??e).v}var dn=null,fn=null,pn=null,mn=!1,hn=null,gn=null,_n=0,vn=0;function yn(){return++vn}var bn=1,xn=null,Sn=0,Cn=[],wn=[],Tn=class e{id=bn++;started=!1;linked=!0;prev=null;next=null;async_deriveds=null;current=new Map;previous=new Map;records=null;folded=[];#e=null;#t=null;#n=null;#r=[];#i=null;#a=null;#o=[];#s=null;#c=null;is_fork=!1;merged=null;merge_requests=null;constructor(){nn===null?tn=nn=this:(nn.next=this,this.prev=nn),nn=this}#l(){return!1}#u(e){if(this.#s?.has(e))return!0;if(this.#c?.has(e))return!1;if(e.f&268435456)return!0;for(var t=this.folded.length-1;t>=0;t--){var n=this.folded[t];if(n.#s?.has(e))return!0;if(n.#c?.has(e))return!1}return!1}is_skipped(e){for(var t=e;t!==null;t=t.parent)if(this.#u(t))return!0;return!1}is_blocked_by(e,t=null){return!1}is_boundary_ready(e){return!0}skip_effect(e){(this.#s??=new Set).add(e),this.#c?.delete(e)}unskip_effect(e){(this.#s?.delete(e)||!this.#c?.has(e)&&e.f&268435456)&&this.revalidate_branch(e),(this.#c??=new Set).add(e)}get has_skipped_branches(){return this.#s!==null&&this.#s.size>0}unskip_new_effect(e){(this.#c??=new Set).add(e)}revalidate_branch(e){for(var t=e.first;t!==null;t=t.next){var n=t.f;!(n&24576)&&!this.#u(t)&&(!(n&131168)&&t.fn!==null&&this.schedule(t,_),this.revalidate_branch(t))}}#d(e){var t=[];for(let i of this.#o)if(!(i.f&24576||!(i.f&6144))){for(var n=i,r=!1;n.parent!==null;)if((n=n.parent).f&96){if(n.wv===e){r=!0;break}n.wv=e}r||t.push(n)}return this.#o=[],t}#f(){for(var e=this;e!==null;)e=e.#p()}#p(){if(A=rn=this,this.#n!==null&&this.#r.length>0){for(let e of this.#r){var t=this.#n.get(e)??0;t<=1?this.#n.delete(e):this.#n.set(e,t-1)}this.#r.length=0}if(an?.derived_cache?.clear(),this.started=!0,xn=this.id,this.#a!==null){for(let[e,t]of this.#a)this.#x(e,t);this.#a.clear()}this.activate();var n=hn=[],r=[],i=gn=[];for(Sn+1;this.#o.length>0;){_n++>1e3&&(this.#C(),tr());var a=++Sn,o=this.#d(a);Cn.push(o),wn.push(a);try{for(let e=0;e<o.length;e++){var s=o[e];s.f&16384||this.#m(s,n,r,a)}}catch(e){let t=this.#l();if(t)this.#y(r),this.#y(n),this.#y(this.#o),this.#y(i);else{for(let e of this.#o)ut(e,0);for(let e of i)ut(e,0)}this.#o=[];for(let e of o)mr(e,0);throw t||this.discard(),e}finally{Cn.pop(),wn.pop()}if(this.#o.length>0){for(let e of r)this.#o.push(e);for(let e of n)this.#o.push(e);r.length=0,n.length=0}}if(A=null,i.length>0){var c=e.ensure();for(let e of i)e.f&6144&&c.schedule(e,_)}if(gn=hn=null,this.merge_requests!==null&&this.merge_requests.size>0){let e=Array.from(this.merge_requests,bt).filter(e=>e!==this&&e.linked&&!e.is_fork).sort((e,t)=>e.id-t.id);if(this.merge_requests.clear(),e.length>0){this.#y(r),this.#y(n);for(var l=this,u=e.length;u--;){var d=e[u];d!==l&&(d.#_(l),l=d)}return l}}let f=this.#h();if(f)return this.#y(r),this.#y(n),f.#_(this),f;this.#S(!0),this.#b(this.#e);var p=nr,m=rr;try{nr=!0,sr(n,sr(r))}finally{nr=p,rr=m}this.#i?.resolve();var h=A;if(this.#n?.size||this.#o.length!==0&&h===null||this.#C(),h!==null&&an!==null)for(let[e,t]of an.reverted_values)h.previous.get(e)?.wv!==t.wv&&an.reverted_values.delete(e);return h}#m(e,t,n,r){e.wv=r-1;for(var i=e.first;i!==null;){var a=i.f,o=!!(a&96);if(!(o&&i.wv<r||a&139264||this.#u(i))&&i.fn!==null){o?a&64&&(i.wv=r-1):a&4?t.push(i):a&1048576?n.push(i):ys(i)&&sc(i);var s=i.first;if(s!==null){i=s;continue}}for(;i!==null;){var c=i.next;if(c!==null){i=c;break}i=i.parent}}}#h(){for(var e=this.prev;e!==null;e=e.prev)if(!e.is_fork&&this.#g(e))return e;return null}#g(e){for(let t of this.current.keys())if(e.current.has(t))return!0;return!1}#_(e){if(e.merge_requests!==null){for(let t of e.merge_requests)(this.merge_requests??=new Set).add(t);e.merge_requests.clear()}for(let[t,n]of e.current){if(!this.previous.has(t)){let n=e.previous.get(t);n&&this.previous.set(t,n)}this.current.set(t,n)}for(let[t,n]of e.records??[])t.f&16||(this.records?.get(t),(this.records??=new Map).set(t,n),e.records?.delete(t));if(e.#r.length>0){for(let t of e.#r)this.#r.push(t);e.#r.length=0}if(e.#a!==null){for(let[t,n]of e.#a)this.#v(t,n);e.#a.clear()}let t=()=>e.discard();this.oncommit(t),this.ondiscard(t),e.merged=this,e.#C()}#v(e,t){(t===2048||this.#a?.get(e)!==2048)&&(this.#a??=new Map).set(e,t)}#y(e){for(var t=0;t<e.length;t+=1){var n=e[t],r=n.f&(g|_);r!==0&&(this.#v(n,n.dv===null?_:r),ut(n,0))}}capture(e,t,n,r=!1,i=null){var a=this.previous.get(e),o=cr(this,e);a===void 0&&((a=o?.previous.get(e))!==void 0||e.v===he&&e.f&4194306||(a={v:e.v,wv:e.wv,e:(e.f&re)!==0,assigned:(e.f&ie)!==0}),a!==void 0&&this.previous.set(e,a)),fo?cn(e):a!==void 0&&(an?.reverted_values.set(e,a),an?.derived_cache?.clear());var s={v:t,wv:n?e.wv:fs(),e:r,assigned:!!(e.f&2),async:(e.f&ne)!==0};this.current.set(e,s),nr&&(rr??=new Set).add(e),ln?.set(e,s),n&&us(),dn?.delete(e),!this.is_fork&&o!==null&&o.previous.set(e,s),!this.is_fork&&!n&&o===null&&lr(e,s),n||(vn++,this.mark(e,g,i))}deactivate(){A=rn=fn=null}flush(){var e=sn(this.previous);try{this.#f()}finally{_n=0,gn=hn=pn=null,an=e.parent,this.deactivate()}}discard(){this.#b(this.#t),this.#C(),this.#i?.resolve()}commit_writes(){}increment(e){}decrement(e){}oncommit(e){(this.#e??=new Map).set(e,ar?.size?ar:null)}ondiscard(e){(this.#t??=new Map).set(e,ar?.size?ar:null)}#b(e){e!==null&&e.size!==0&&(pc(()=>{for(let[n,r]of e)if(r===null)n(this);else{var t=sn();for(let[e,n]of r)t.reverted_values.has(e)&&t.reverted_values.set(e,n);try{n(this)}finally{an=t.parent}}}),e.clear())}settled(){return(this.#i??=p()).promise}static ensure(){if(A===null){let t=A=new e;rn===null&&!mn&&st(()=>{t.started||t.flush()})}return A}activate(){A=this,fn=this,xn!==this.id&&(xn=null)}with_view(e){return fn===this?e():pr(()=>(this.activate(),e()))}get_record(e){return this.records?.get(e)}mark(e,t,n=null){var r=e.reactions;if(r!==null)for(var i=_t(),a=r.length,o=0;o<a;o++){var s=r[o],c=s.f;if(i||s!==z){var l=(c&g)===0;if(da&&c&131072){if(!this.is_fork){l&&ut(s,t);var u=s;ur.size===0&&st(dr),ur.set(u,this)}}else if(c&2){l&&ut(s,t);var d=s;dn?.delete(d),d.mv!==vn&&(d.mv=vn,this.mark(d,_,n))}else if(l){var f=s;c&16&&ir!==null&&(ut(f,t),ir.add(f)),n===null?this.schedule(f,t):(ut(f,t),n.push(f))}}}}schedule(e,t){pn=e,rn===this||!this.started&&!this.is_fork&&e===R||!this.started&&!this.is_fork&&this.prev===null&&this.next===null&&fn===null?this.#x(e,t):(e.f&2097152||(t=_),this.#v(e,t))}#x(e,t){e.f&2048||ut(e,t),this.#o.push(e)}#S(e=!1){var t=this.records;if(t!==null){this.records=null;for(let[n,r]of t)n.f&16386||(e&&tc(n,r),rc(n))}}#C(){if(this.linked){var e=this.prev,t=this.next;e===null?tn=t:e.next=t,t===null?nn=e:t.prev=e,this.linked=!1,this.#S()}}};function En(e){return er(e)}function er(e){var t=mn,n=fn===A?null:fn;mn=!0;try{var r;for(e&&(er(),r=e());;){if(ct(),A===null)return r;A.flush()}}finally{mn=t,fn=n}}function tr(){try{nt()}catch(e){ia(e,pn)}}var nr=!1,rr=null,ir=null,ar=null;function or(e){if((e.f&32772)!=4)return!1;for(var t=e.b;t!==null;t=t.parent)if(t.is_pending)return t.defer_effect(e),!0;return!1}function sr(e,t=null){var n=e.length;if(n===0)return t;for(var r=0;r<n;){var i=e[r++];if(!(i.f&24576)&&!A?.is_skipped(i)&&!or(i)&&ys(i)){ir=new Set;var a=To;if(sc(i),i.edges===null&&i.first===null&&i.nodes===null&&i.teardown===null&&i.ac===null&&Ta(i),ir?.size>0){var o=an;t!==null&&sn(t);var s=ar;ar=new Map(t);try{for(let e of ir){if(e.f&24576||A?.is_skipped(e))continue;let t=[e],n=e.parent;for(;n!==null;)ir.has(n)&&(ir.delete(n),t.push(n)),n=n.parent;for(let e=t.length-1;e>=0;e--){let n=t[e];n.f&24576||A?.is_skipped(n)||sc(n)}}}finally{ar=s,ir?.clear(),an=o}}if(To!==a&&A!==null&&rr!==null)for(let e of rr){var c=A.current.get(e);c!==void 0&&c.wv>a&&(t??=new Map).set(e,c)}}rr?.clear()}return ir=null,t}function cr(e,t){for(var n=e.next;n!==null&&(n.is_fork||!n.current.has(t));)n=n.next;return n}function lr(e,t){us(),e.v=t.v,e.wv=t.wv,e.f=t.e?e.f|re:e.f&~re,e.f&2&&(e.f|=ie,dt(e))}var ur=new Map;function dr(){En(()=>{let e=ur;ur=new Map;for(let[t,n]of e){let e=fr.get(t);t.f&16384||!(t.f&10240)&&(t.f&4096||ut(t,_),ys(t)===!1)||br(e)}})}var fr=new WeakMap;function pr(e){var t=fn;fn=null;try{return e()}finally{fn=t}}function mr(e,t){if(!(t!==0&&e.f&32&&e.wv<t)){ut(e,0);for(var n=e.first;n!==null;)mr(n,t),n=n.next}}function hr(e,t){return{f:0,v:e,reactions:null,equals:Ee,rv:0,wv:0}}function j(e,t){let n=hr(e,t);return xo(n),n}function gr(e,t=!1,n=!0){let r=hr(e);return t||(r.equals=et),r}function _r(e){if(R!==null){var t=R.f;(t&131072||!_o&&t&4194322)&&_t()&&(bo===null||!bo.has(e))&&function(e){throw Error(`https://svelte.dev/e/state_unsafe_mutation`)}()}}function M(e,t,n=!1){return _r(e),vr(e,t,n)}function vr(e,t,n=!1){return yr(e,n?Cr(t):t,gn)}function yr(e,t,n=null){var r=e.equals(t)&&!(e.f&8388608),i=ln?.get(e);if(!r||i!==void 0&&(i.e||!e.equals.call(i,t))){var a=Tn.ensure();(e.f&67110914)==2050&&wt(e),a.capture(e,t,r,!1,n),_t()&&z!==null&&!(z.f&6240)&&function(e){go!==null&&(wo??=[]).push(e)}(e)}else fo&&cn(e);return t}function br(e){{let t=e,n=e.v+1;_r(t),yr(t,n,gn)}}function xr(e){vr(e,e.v+1)}function Sr(e){return((fo&&e.wv<=po?an?.reverted_values.get(e):void 0)??ln?.get(e)??e).v}function Cr(t){if(typeof t!=`object`||!t||ae in t||oe in t)return t;let n=l(t);if(n!==s&&n!==c)return t;var r=new Map,i=e(t),o=j(0),f=null,p=is,m=e=>{if(is===p)return e();var t=R,n=is;vo(null),as(p);var r=e();return vo(t),as(n),r},h=t;i&&r.set(`length`,j(t.length,f));var g=(e,t)=>m(()=>{var e=t?.writable?t.value:he,n=j(e,f);try{n.v=Cr(e)}catch{}return n});return new Proxy(h,{defineProperty(e,t,n){`value`in n&&n.configurable!==!1&&n.enumerable!==!1&&n.writable!==!1||function(e){throw Error(`https://svelte.dev/e/state_descriptors_fixed`)}(),_r(o);var i=r.get(t);return i===void 0?m(()=>{var e=j(n.value,f);return r.set(t,e),e}):vr(i,n.value,!0),!0},deleteProperty(e,t){_r(o);var n=r.get(t);if(n===void 0){var i=a(e,t);if(i===void 0)return!0;n=g(t,i),r.set(t,n)}else if(un(n)===he)return fo&&cn(n,o),!0;return vr(n,he),xr(o),!0},get(e,i,o){if(i===ae)return t;var s=r.get(i);if(s===void 0){var c=i in e,l=c?a(e,i):void 0;(!c||l?.writable||!l&&R!==null)&&(s=m(()=>j(l?Cr(e[i]):he,f)),r.set(i,s))}if(s!==void 0){var u=B(s);return u===he?Reflect.get(n,i,o):u}return Reflect.get(e,i,o)},getOwnPropertyDescriptor(e,t){this.has?.(e,t);var n=Reflect.getOwnPropertyDescriptor(e,t),i=r.get(t);if(i===void 0&&n===void 0&&R!==null&&(i=g(t,n),r.set(t,i)),i!==void 0){var a=B(i);if(a===he)return;if(n&&`value`in n)n.value=a;else return{enumerable:!0,configurable:!0,value:a,writable:!0}}return n},has(e,t){if(t===ae)return!0;var i=r.get(t),o=i===void 0&&Reflect.has(e,t);return i!==void 0||(z!==null||R!==null)&&(!o||a(e,t)?.writable)?(i===void 0&&(i=m(()=>j(o?Cr(e[t]):he,f)),r.set(t,i)),B(i)!==he||t in n):o},set(e,t,c,l){_r(o);var d=r.get(t),f=a(e,t),p=d===void 0?f!==void 0:un(d)!==he;if(!p&&f===void 0&&t in e&&(!(a(n,t)??a(s,t))?.writable||!u(e)))return!0;if(i&&t===`length`)for(var h=c;h<un(d);h+=1){var _=r.get(h+``);_===void 0&&h in e&&(_=g(h+``,a(e,h)),r.set(h+``,_)),_!==void 0&&vr(_,he)}if(d===void 0)(!p||f?.writable)&&(d=g(t,f),vr(d,Cr(c)),r.set(t,d));else{var v=m(()=>Cr(c));vr(d,v)}if(f?.set&&f.set.call(l,c),!p){if(i&&typeof t==`string`){var y=r.get(`length`),b=Number(t);Number.isInteger(b)&&b>=un(y)&&vr(y,b+1)}xr(o)}return!0},ownKeys(e){B(o);var t=Reflect.ownKeys(e).filter(e=>{var t=r.get(e);return t===void 0||Sr(t)!==he});for(var[n,i]of r)Sr(i)!==he&&!d.call(e,n)&&t.push(n);return t},setPrototypeOf(){(function(e){throw Error(`https://svelte.dev/e/state_prototype_fixed`)})()}})}function wr(e){try{if(typeof e==`object`&&e&&ae in e)return e[ae]}catch{}return e}function Tr(e,t){return Object.is(wr(e),wr(t))}var Er,ei,ti=rt,ni=rt;function ri(){return document.createTextNode(``)}function ii(){return document.createTextNode(``)}function ai(e){return ti.call(e)}function oi(e){return ni.call(e)}function N(e,t){if(!w)return ai(e);var n=ai(T);if(n===null)n=_i(T,ri());else if(t&&pi(n)!==3){var r=ri();return vi(n,r),xe(r),r}return t&&fi(n),xe(n),n}function P(e,t=!1){if(!w){var n=ai(e);return n instanceof Comment&&bi(n)===``?oi(n):n}if(t){if(pi(T)!==3){var r=ri();return T&&vi(T,r),xe(r),r}fi(T)}return T}function F(e,t=!1){if(!w)return ai(e);var n=N(e,t);return E(e),n}function I(e,t=1,n=!1){let r=w?T:e;for(var i;t--;)i=r,r=oi(r);if(!w)return r;if(n){if(pi(r)!==3){var a=ri();return r===null?i&&function(e,t){e.after(t)}(i,a):vi(r,a),xe(a),a}fi(r)}return xe(r),r}function si(){return ar!==null&&(z.f&b)!==0}function ci(e,t,n){return t==null||t===`http://www.w3.org/1999/xhtml`?n?document.createElement(e,{is:n}):document.createElement(e):n?document.createElementNS(t,e,{is:n}):document.createElementNS(t,e)}function li(){return document.createDocumentFragment()}function ui(e=``){return document.createComment(e)}function di(e,t,n=``){if(t.startsWith(`xlink:`))e.setAttributeNS(`http://www.w3.org/1999/xlink`,t,n);else return e.setAttribute(t,n)}function fi(e){if(e.nodeValue.length<65536)return;let t=e.nextSibling;for(;t!==null&&pi(t)===3;)t.remove(),e.nodeValue+=t.nodeValue,t=e.nextSibling}function pi(e){if(e!=null)return e.nodeType}function mi(e){return e.nodeName}function hi(e){return e.lastChild}function gi(e){return e.parentNode}function _i(e,t){return e.appendChild(t)}function vi(e,t){e.before(t)}function yi(e){e.remove()}function bi(e){return e.nodeValue}function xi(e,t){return e.getAttribute(t)}function Si(e,t){e.removeAttribute(t)}function Ci(e,t){return e.hasAttribute(t)}function wi(e,t){return document.importNode(e,t)}function Ti(e,t,n,r){e.addEventListener(t,n,r)}function Ei(e,t,n,r){e.removeEventListener(t,n,r)}function ea(e,t,n,r){e.style.setProperty(t,n,r)}function ta(e,t){e.style.removeProperty(t)}function na(e,t,n){e.classList.toggle(t,n)}function ra(e){var t=z;if(t===null)return e;if(!(t.f&32768)&&!(t.f&4))throw e;ia(e,t)}function ia(e,t){if(e===me)throw e;if(!(t!==null&&t.f&16384)){for(;t!==null;){if(t.f&128&&!(t.f&33570816)){if(!(t.f&32768))throw e;try{t.b.error(e);return}catch(t){e=t}}t=t.parent}throw e}}function aa(e){z===null&&(R===null&&function(e){throw Error(`https://svelte.dev/e/effect_orphan`)}({rune:e}),function(e){throw Error(`https://svelte.dev/e/effect_in_unowned_derived`)}()),fo&&function(e){throw Error(`https://svelte.dev/e/effect_in_teardown`)}({rune:e})}function oa(e,t){var n=z;n!==null&&n.f&8192&&(e|=v);var r={ctx:mt,deps:null,dv:null,edges:null,nodes:null,f:e|g|512,first:null,fn:t,last:null,next:null,parent:n,b:n&&n.b,prev:null,teardown:null,wv:0,ac:null,r:vt},i=r;if(e&4)hn===null?Tn.ensure().schedule(r,g):hn.push(r);else if(t!==null){try{sc(r)}catch(e){throw Ca(r),e}i.edges===null&&i.teardown===null&&i.nodes===null&&i.first===i.last&&!(i.f&524288)&&(i=i.first,e&16&&e&65536&&i!==null&&(i.f|=S))}if(i!==null&&(i.parent=n,n!==null&&function(e,t){var n=t.last;n===null?t.last=t.first=e:(n.next=e,e.prev=n,t.last=e)}(i,n),R!==null&&R.f&2&&!(e&64))){var a=R;(a.effects??=[]).push(i)}return r}function sa(){return R!==null&&!_o}function ca(e){let t=oa(0,null);return ut(t,0),t.teardown=e,t}function la(e){aa(`$effect`);var t=z.f;if(!R&&t&32&&mt!==null&&!mt.i){var n=mt;(n.e??=[]).push(e)}else return ua(e)}function ua(e){return oa(4,e)}var da=!1;function fa(e){Tn.ensure();let t=oa(64|C,e);return(e={})=>new Promise(n=>{e.outro?Ea(t,()=>{Ca(t),n(void 0)}):(Ca(t),n(void 0))})}function pa(e){return oa(4,e)}function ma(e,t=0){return oa(t,e)}function L(e,t=[],n=[],r=[]){yt(r,t,n,t=>{oa(0,()=>{e(...t.map(B))})})}function ha(e,t=[],n=[],r=[]){yt(r,t,n,t=>{oa(4,()=>e(...t.map(B)))})}function ga(e,t=0){return oa(16|t,e)}function _a(e,t=0){return oa(h|t,e)}function va(e){return oa(32|C,e)}function ya(e){var t=e.teardown;if(t!==null){e.teardown=null;let n=fo,r=po,i=an,a=R;mo(!0),vo(null);try{t.call(null)}catch(t){ia(t,e.parent)}finally{mo(n,r),on(i),vo(a)}}}function ba(e,t=!1,n=null){var r=n===null?e.first:n.next;for(n===null&&(e.first=e.last=null);r!==null;){var i=r.next;r.f&64?(n!==null&&Ta(r),Sa(r)):Ca(r,t),r=i}}function xa(e){for(var t=e.first;t!==null;){var n=t.next;t.f&64?(Ta(t),Sa(t)):t.f&32||Ca(t),t=n}}function Sa(e){e.parent=e.prev=e.next=null,function(e){for(let t=wn.length-1;t>=0;t--)e.wv>=wn[t]&&Cn[t].push(e)}(e)}function Ca(e,t=!0){var n=!1;try{t&&e.nodes!==null&&e.nodes.end!==null&&(wa(e.nodes.start,e.nodes.end),n=!0),e.f|=x,ba(e,t&&!n),oc(e);var r=e.nodes&&e.nodes.t;if(r!==null)for(let e of r)e.stop();ya(e)}finally{}e.f^=x,e.f|=y;var i=e.parent;i!==null&&i.first!==null&&Ta(e),e.next=e.prev=e.teardown=e.ctx=e.deps=e.dv=e.edges=e.fn=e.nodes=e.ac=e.b=e.r=null}function wa(e,t){for(;e!==null;){var n=e===t?null:oi(e);yi(e),e=n}}function Ta(e){var t=e.parent,n=e.prev,r=e.next;n!==null&&(n.next=r),r!==null&&(r.prev=n),t!==null&&(t.first===e&&(t.first=r),t.last===e&&(t.last=n))}function Ea(e,t,n=!0){var r=[];e.f|=256,eo(e,r,!0);var i=()=>{n&&Ca(e),t&&t()},a=r.length;if(a>0){var o=an,s=()=>{if(!--a){var e=an;try{o&&(o.derived_cache?.clear(),on(o)),i()}finally{o&&on(e)}}};for(var c of r)c.out(s)}else i()}function eo(e,t,n){if(!(e.f&8192)){e.f^=v;var r=e.nodes&&e.nodes.t;if(r!==null)for(let e of r)(e.is_global||n)&&t.push(e);for(var i=e.first;i!==null;){var a=i.next;if(!(i.f&268435520)){var o=!!(i.f&65536)||!!(i.f&32)&&!!(e.f&16);eo(i,t,o?n:!1)}i=a}}}function to(e){if(e.f&8448){var t=(e.f&ee)===0;t&&(e.f&=-257),no(e,!0,t)}}function no(e,t,n){e.f&=~v,e.f&6144&&Tn.ensure().schedule(e,_);for(var r=e.first;r!==null;){var i=r.next,a=!!(r.f&65536)||!!(r.f&32);r.f&268435776||no(r,a?t:!1,n),r=i}var o=e.nodes&&e.nodes.t;if(n&&o!==null)for(let e of o)(e.is_global||t)&&e.in()}function ro(e,t){if(e.nodes)try{for(var n=e.nodes.start,r=e.nodes.end;n!==null;){var i=n===r?null:oi(n);_i(t,n),n=i}}finally{}}var io=null;function ao(e,t){if(t){let t=document.body;e.autofocus=!0,st(()=>{document.activeElement===t&&e.focus()})}}var oo=!1;function so(){oo||(oo=!0,Ti(document,`reset`,e=>{if(!(e.target instanceof HTMLFormElement))return;let t=e.target;Promise.resolve().then(function n(){if(e.eventPhase!==Event.NONE)setTimeout(n);else if(!e.defaultPrevented){var r=Reflect.get(HTMLFormElement.prototype,`elements`,t);for(let e of r)e[fe]?.()}})},{capture:!0}))}function co(e){var t=R,n=z;vo(null),yo(null);try{return e()}finally{vo(t),yo(n)}}function lo(e,t,n,r=n){e.addEventListener(t,()=>co(n));let i=e[fe];e[fe]=i?()=>{i(),r(!0)}:()=>r(!0),so()}function uo(e,t){return typeof t==`object`&&t?e.some(e=>e===t||wr(e)===t):e.includes(t)}var fo=!1,po=0;function mo(e,t=To){fo=e,po=t}var ho={v:void 0,wv:0,e:!1,assigned:!1},R=null,go=null,_o=!1;function vo(e){R=e}var z=null;function yo(e){z=e}var bo=null;function xo(e){R!==null&&(R.f&2097152||R.f&2)&&(bo??=new Set).add(e)}var So=null,Co=null,wo=null,To=1,Eo=[],es=1,ts=1;function ns(){return ts-es-(So===null?0:So.length)}var rs=0,is=0;function as(e){is=e}var os=0,ss=null,cs=0,ls=0;function us(){(os!==0||ln!==null)&&(ss?.clear(),ls++,cs=yn())}function ds(){os=0,ss=null}function fs(e=!1){return e||us(),++To}function ps(e){return ln===null?(Tt(e),e.wv):e.f&2?Et(e).wv:(ln.get(e)??e).wv}function ms(e,t,n=null){if(e!==null){os!==0&&ln!==null&&(os+=t.length)>1e5&&(ss??=new Map);for(var r=0;r<t.length;r++){var i=ps(e[r]);if(vs(n))return!0;if(i!==t[r])return!1}}return!0}function hs(e,t,n=null,r=null){if(e!==null)for(var i=0;i<e.length;i++){if(vs(n))return!1;var a=e[i];if(a.f&2){var o=a;if(ln===null?Tt(a):o=Et(a),vs(n))return!1;if(o.wv>t){if(o===a?a.f&67108864:!(`dv`in o))return!0;if(r===null)r=new Set;else if(r.has(o))continue;if(hs(o.deps,t,n,r))return!0;r.add(o)}}else if(ps(a)>t)return!0}return!1}function gs(e){return!!(e.f&4194320)&&fn?.get_record(e)||e}function _s(e){var t=e.f&2?e.parent:e;return vs(t)?null:t}function vs(e){return e!==null&&!!(e.f&16384)}function ys(e){var t=e.f;if(!(t&6144))return!1;if((t&67110912)==2048)return!0;var n=_s(e);if(t&67108864){if(hs(e.deps,e.wv,n))return!0}else{var r=gs(e),i=r.deps,a=r.dv;if(a===null)return!0;if(os!==0&&(t&514)==2&&ln===null){var o=e,s=cs;if(o.mv===s)return!1;if(!ms(i,a,n))return!0;s===cs&&!vs(n)&&(o.mv=s)}else if(!ms(i,a,n))return!0}return vs(n)||t&512&&ut(e,0),!1}function bs(e,t,n,r=g){var i=e.reactions;if(i!==null&&!(bo!==null&&bo.has(e)))for(var a=0;a<i.length;a++){var o=i[a];if(o.f&2){var s=o;if(s.mv===n)continue;s.mv=n,bs(s,t,n,_)}else t===o&&Tn.ensure().schedule(t,r)}}var xs=null;function Ss(e){var t=So,n=es,r=Co,i=wo,a=R,o=go,s=bo,c=mt,l=_o,u=is,d=e.f,f=e.deps;es=ts,wo=Co=So=null,R=d&96?null:e,bo=null,go=e,ht(e.ctx),_o=!1,is=++rs;var p=xs;xs=null;try{e.f|=te;var m=(0,e.fn)();if(e.f|=b,ws(e,d,m,!1),wo!==null&&_t()&&!_o&&ts>es&&!(e.f&6146))for(var h=yn(),g=0;g<wo.length;g++)bs(wo[g],e,h);return wo!==null&&a!==null&&a===o&&a!==e&&(i===null?i=wo:i.push(...wo)),m}catch(t){var _=t;try{_=ra(t)}finally{ws(e,d,_,_===t)}return _}finally{xs?.signal,So!==null&&Cs(So,So.length),f!==null&&Cs(f,ns()),e.f^=te,ts=es,es=n,So=t,Co=r,wo=i,R=a,go=o,bo=s,ht(c),_o=l,is=u,xs=p}}function Cs(e,t){if(es===1)for(let n=0;n<t;n++)e[n].rv=0;else for(let n=t-1;n>=0;n--)e[n].rv=Eo.pop()}function ws(e,t,n,r){var i=e.deps,a=ts-es,o=e.dv;if(!(e.f&16384)){if(t&2&&fo)uc(i,a,t,n,r);else if(t&2&&ln===null&&tn!==null&&tn.next!==null&&ec(e,t),So===null&&ln===null&&o!==null&&a===i?.length&&e.edges===i&&!(t&4194320)){for(var s=0;s<a;s++)o[s]=i[s].wv;o.length!==a&&(o.length=a),t&2&&Ts(e,n,r)}else Es(e,t,a,n,r)}}function Ts(e,t,n){var r=e.f&~ie;(n||r&8388608||!e.equals(t))&&(e.v=t,e.wv=fs(!0),r=n?r|re:r&~re),e.f=r,dt(e)}function Es(e,t,r,i,a){var o=!(t&4194304)&&(t&32784)!=32784?!1:fn!==null&&fn===A,s=e.deps,c=s,l=ns();(So!==null||l!==s?.length)&&(c=l===0?So:s.slice(0,l).concat(So??[]));var u=(!o&&ln===null?e.dv:Co)??[];if(ln===null)for(var d=0;d<r;d++)u[d]=c[d].wv;else for(d=0;d<r;d++){var f=c[d];f.f&2?u[d]??=-1:u[d]=(ln.get(f)??f).wv}if(ln!==null&&t&2){var p=e,m=ln.get(p);for(o=m!==void 0&&m.wv!==p.wv,d=0;!o&&d<r;d++)f=c[d],o=u[d]!==f.wv||!!(f.f&6144);o||ec(p,t)}u.length!==r&&(u.length=r);var h=o||nc(e),g=sa()&&!!(e.f&512),_=e.edges;if(o&&_!==null){if(So!==null){e.edges=_=_.slice();for(f of So)n.call(_,f)||(_.push(f),g&&(f.reactions??=[]).push(e))}}else if(!h&&_===s){if(_!==null)for(d=l;d<_.length;d++)ac(e,_[d]);if(g&&So!==null)for(f of So)(f.reactions??=[]).push(e);e.edges=c}else{var v=new Set(c);if(h)for(var y=tn;y!==null;y=y.next)for(f of y.records?.get(e)?.deps??[])v.add(f);var b=h?Array.from(v):c;for(f of _??[])v.delete(f)||ac(e,f);if(g)for(f of v)(f.reactions??=[]).push(e);e.edges=b}if(o){var x=fn;(x.records??=new Map).set(e,t&2?{deps:c,dv:u,v:i,e:a,wv:function(e,t,n,r){return e.wv}(e,x,i,a),ac:xs}:{deps:c,dv:u,ac:xs})}else e.deps=c,e.dv=u,t&2&&(Ts(e,i,a),fn?.records?.delete(e))}function ec(e,t){var n=e.dv;if(!(n===null||n.length===0||t&67108864))for(var r,i=tn;i!==null;i=i.next)i!==fn&&!i.records?.has(e)&&(r??={deps:e.deps,dv:n.slice(),v:e.v,wv:e.wv,e:(t&re)!==0},(i.records??=new Map).set(e,r))}function tc(e,t){if(e.deps=t.deps,e.dv=e.f&2?t.dv.slice():t.dv,e.f&2){var n=e;n.v=t.v,n.wv=t.wv,n.f=(t.e?n.f|re:n.f&~re)&~ie,dt(n)}e.ac=t.ac??null,t.ac=null}function nc(e){for(var t=tn;t!==null;t=t.next)if(t.records?.has(e))return!0;return!1}function rc(e){var t=e.edges,r=e.deps;if(!(t===r||nc(e))){for(var i of t)r!==null&&n.call(r,i)||ac(e,i);e.edges=r}}function ic(e,t){var r=e.reactions??=[];n.call(r,t)||r.push(t)}function ac(e,r){let i=r.reactions;if(i!==null){var a=t.call(i,e);if(a!==-1){var o=i.length-1;o===0?i=r.reactions=null:(i[a]=i[o],i.pop())}}if(i===null&&r.f&2&&(So===null||!n.call(So,r))){var s=r;s.f&512&&(s.f^=512,dn?.delete(s)),s.v!==he&&dt(s),function(e){if(e.effects!==null)for(let t of e.effects)(t.teardown||t.f&0x8000000)&&(t.teardown?.(),t.fn!==null&&(t.teardown=f),oc(t),ba(t))}(s),oc(s)}}function oc(e){var t=e.edges;if(t!==null)for(var n=0;n<t.length;n++)ac(e,t[n])}function sc(e){var t=e.f;if(!(t&16384)){ut(e,0);var n=z;z=e;try{if(t&16777232?xa(e):ba(e),ya(e),e.f&16384)return;var r=Ss(e);e.teardown=typeof r==`function`?r:null,t&96||(e.wv=To)}finally{z=n}}}async function cc(){await Promise.resolve(),En()}function B(e){var t=e.f,r=!!(t&2),i=!1;io?.add(e);var a=null,o=!1;if(R!==null&&!_o&&!(z!==null&&z.f&16384)&&(bo===null||!bo.has(e))){i=r&&!(e.f&512)&&!!(R.f&512);var s=R.deps;if(R.f&2097152)e.rv<es&&(es!==1&&Eo.push(e.rv),e.rv=ts++,So===null?(s===null||s[e.rv-es]!==e)&&(So=[e]):So.push(e)),o=!0;else{a=R;var c=R.edges;c!==null&&n.call(c,e)||(R.edges=c===null?[e]:[...c,e]),ic(e,R)}}if(fo){var l=dc(e);if(l!==void 0){if(l.e)throw l.v;return l.v}}var u;if(r){var d=e,f=!(t&32768)&&d.edges===null;if(i&&(d.f|=512),!(t&512)&&!f){var p=os===0;p&&(os=1,cs=yn());try{ln===null?Tt(d):u=Et(d)}finally{p&&ds(),i&&(en(d),lc(d))}}else ln===null?Tt(d):u=Et(d);if(u!==void 0&&o){var m=e.rv-es,h=Co??=Array(m+1),g=h[m];g===void 0?h[m]=u.wv:g!==u.wv&&(h[m]=-1)}}else ln!==null&&(u=ln.get(e));if(a!==null&&function(e,t,r){var i=gs(e),a=i.deps;i.dv===null||a!==null&&n.call(a,t)||(i.deps=a===null?[t]:[...a,t],i.dv.push(r))}(a,e,u===void 0?e.wv:u.wv),u!==void 0&&u!==e){if(u.e)throw u.v;return u.v}if(e.f&8388608)throw e.v;return e.v}function lc(e){if(e.f|=512,e.edges!==null)for(let t of e.edges)ic(t,e),t.f&2&&!(t.f&512)&&(en(t),lc(t))}function uc(e,t,n,r,i){for(var a=0,o=ns(),s=0;s<t;s++){var c=s<o?e[s]:So[s-o];a=Math.max(a,fc(c))}ho={v:r,wv:a,e:i,assigned:(n&ie)!==0}}function dc(e){var t=e.wv>po?void 0:an?.reverted_values.get(e);if(!(e.f&2))return t;var n=e,r=(an??sn()).derived_cache??=new Map,i=r.get(n);if(i!==void 0)return i;var a=t??ln?.get(n),o=a===void 0?(n.f&ie)!==0:a.assigned,s=a===void 0&&!o?n.dv:null,c=n.deps??[],l=o||s!==null,u=s?.length??c.length;a??={v:n.v,wv:n.wv,e:(n.f&re)!==0,assigned:(n.f&ie)!==0};for(var d=0;l&&d<u;d++){var f=fc(c[d]);l=s===null?f<=a.wv:f===s[d]}return l?i=a:(wt(n),i=ho,a.wv<i.wv&&!a.e&&!i.e&&n.equals.call(a,i.v)&&(i.wv=a.wv)),r.set(n,i),i}function fc(e){return(dc(e)??ln?.get(e)??e).wv}function pc(e){var t=_o;try{return _o=!0,e()}finally{_o=t}}[...`allowfullscreen.async.autofocus.autoplay.checked.controls.default.disabled.formnovalidate.indeterminate.inert.ismap.loop.multiple.muted.nomodule.novalidate.open.playsinline.readonly.required.reversed.seamless.selected.webkitdirectory.defer.disablepictureinpicture.disableremoteplayback`.split(`.`)];var mc=[`touchstart`,`touchmove`];function hc(e){return mc.includes(e)}var gc=Symbol(`events`),_c=Symbol(`propagation stopped at`),vc=new Set,yc=new Set;function bc(e,t,n,r={}){var i=vt!=null;function a(...e){if(i)return co(()=>n?.apply(this,e));var a=e[0];if(r.capture||el.call(t,a),r.capture||a[_c]!==t)return co(()=>n?.call(this,a))}return Ti(t,e,a,r),a}function xc(e,t,n,r={}){var i=bc(t,e,n,r);return()=>{Ei(e,t,i,r)}}function Sc(e,t,n,r,i){var a={capture:r,passive:i},o=bc(e,t,n,a);vt==null&&(t===document.body||t===window||t===document||t instanceof HTMLMediaElement)&&ca(()=>{Ei(t,e,o,a)})}function V(e,t,n){(t[gc]??={})[e]=n}function H(e){for(var t=0;t<e.length;t++)vc.add(e[t]);for(var n of yc)n(e)}var Cc=new Map;function wc(e){var t=new Set,n=n=>{for(var r=0;r<n.length;r++){var i=n[r];if(!t.has(i)){t.add(i);var a=hc(i);for(let t of[e,document]){var o=Cc.get(t);o===void 0&&(o=new Map,Cc.set(t,o));var s=o.get(i);s===void 0?(t.addEventListener(i,el,{passive:a}),o.set(i,1)):o.set(i,s+1)}}}};return n(r(vc)),yc.add(n),()=>{for(var r of t)for(let t of[e,document]){var i=Cc.get(t),a=i.get(r);--a==0?(t.removeEventListener(r,el),i.delete(r),i.size===0&&Cc.delete(t)):i.set(r,a)}yc.delete(n)}}var Tc=null,Ec=!1;function el(e){var t=this,n=e.cancelBubble;if(!(n&&e[_c]===t)){n||delete e[_c];var r=t.ownerDocument,a=e.type,o=e.composedPath?.()||[],s=o[0]||e.target;Tc=e,Ec||(Ec=!0,setTimeout(()=>{Ec=!1,Tc=null}));var c=0,l=Tc===e&&e[gc];if(l){var u=o.indexOf(l);if(u!==-1&&(t===document||t===window)){e[gc]=t;return}var d=o.indexOf(t);if(d===-1)return;u<=d&&(c=u)}if((s=o[c]||e.target)!==t){i(e,`currentTarget`,{configurable:!0,get(){return s||r}});var f=R,p=z;vo(null),yo(null);try{for(var m,h=[];s!==null&&s!==t;){try{var g=s[gc]?.[a];g==null||s.disabled&&e.target!==s||g.call(s,e)}catch(e){m?h.push(e):m=e}if(e.cancelBubble){n||(e[_c]=t);break}c++,s=c<o.length?o[c]:null}if(m){for(let e of h)queueMicrotask(()=>{throw e});throw m}}finally{s=null,e[gc]=t,delete e.currentTarget,vo(f),yo(p)}}}}var tl=globalThis?.window?.trustedTypes&&globalThis.window.trustedTypes.createPolicy(`svelte-trusted-html`,{createHTML:e=>e});function nl(e){var t,n=ci(`template`);return function(e,t){e.innerHTML=t}(n,(t=e.replaceAll(`<!>`,`<!---->`),tl?.createHTML(t)??t)),n.content}function rl(e,t){var n=z;n.nodes===null&&(n.nodes={start:e,end:t,a:null,t:null})}function U(e,t){var n=!!(t&1),r,i=!e.startsWith(`<!>`);return()=>{if(w)return rl(T,null),T;r===void 0&&(r=nl(i?e:`<!>`+e),n||(r=ai(r)));var t=wi(r,!0);return n?rl(ai(t),hi(t)):rl(t,t),t}}function il(e,t,n=`svg`){var r=!e.startsWith(`<!>`),i=!!(t&1),a=`<${n}>${r?e:`<!>`+e}</${n}>`,o;return()=>{if(w)return rl(T,null),T;if(!o){var e=ai(nl(a));if(i)for(o=li();ai(e);)_i(o,ai(e));else o=ai(e)}var t=wi(o,!0);return i?rl(ai(t),hi(t)):rl(t,t),t}}function al(e,t){return il(e,t,`svg`)}function ol(){if(w)return rl(T,null),T;var e=li(),t=ui(``),n=ii();return _i(e,t),_i(e,n),rl(t,n),e}function W(e,t){if(w){var n=z;n.f&32768&&n.nodes.end!==null||(n.nodes.end=T),Se()}else e!==null&&vi(e,t)}function sl(){let e;if(w&&T&&pi(T)===8&&(e=bi(T))?.startsWith(`$`)){let t=e.substring(1);return Se(),t}return(globalThis.__svelte??={}).uid??=1,`c${globalThis.__svelte.uid++}`}function cl(e){let t=0,n=hr(0),r;return()=>{sa()&&(B(n),ma(()=>(t===0&&(r=pc(()=>e(()=>br(n)))),t+=1,()=>{st(()=>{--t===0&&(r?.(),r=void 0,br(n))})})))}}var ll=S|C,ul=!1,dl=class{parent;is_pending=!1;transform_error;#e;#t=w?T:null;#n;#r;#i;#a=null;#o=null;#s=null;#c=null;local_pending_count=0;#l=[];effect_pending=null;effect_pending_subscriber=null;constructor(e,t,n,r){this.#e=e,this.#n=t,this.#r=e=>{var t=z;t.b=this,t.f|=128,n(e)},this.parent=z.b,this.transform_error=r??this.parent?.transform_error??(e=>e),this.#i=ga(()=>{if(w){let e=Te(this.#t);if(Se(),e.startsWith(`[?`)){let t=JSON.parse(e.slice(2));this.#d(t)}else this.#u()}else this.#m()},ll),w&&(this.#e=T)}#u(){var e=w;try{this.#a=va(()=>this.#r(this.#e))}catch(t){e&&ve(!0),this.error(t)}}#d(e){let t=this.#n.failed,{reset:n,invoke_onerror:r}=this.#f(e);st(r),t&&(this.#s=va(()=>{t(this.#e,()=>e,()=>n)}))}#f(e){var t=!1,n=!1;let r=()=>{this.#p()||(t?_e():(t=!0,n&&it(),this.#s!==null&&Ea(this.#s,()=>{this.#s=null}),this.#h(()=>{this.#m()})))};return{reset:r,invoke_onerror:()=>{if(!this.#p())try{n=!0,this.#n.onerror?.(e,r),n=!1}catch(e){ia(e,this.#i&&this.#i.parent)}}}}#p(){return(this.#i.f&(y|x))!==0}#m(){try{this.local_pending_count=0,this.#a=va(()=>{this.#r(this.#e)}),Tn.ensure()}catch(e){this.error(e)}}defer_effect(e){this.#l.push(e)}#h(e){var t=z,n=R,r=mt;yo(this.#i),vo(this.#i),ht(this.#i.ctx);try{return Tn.ensure().with_view(e)}finally{yo(t),vo(n),ht(r)}}is_ready(e){return e.is_boundary_ready(this.#a)}reveal(){if(this.is_pending=!1,this.#o&&Ea(this.#o,()=>{this.#o=null}),this.#c)try{vi(this.#e,this.#c),this.#c=null}finally{}}queue_effects(e){for(let t of this.#l)ut(t,g),e.push(t);this.#l.length=0}update_effect_pending(e){}error(e){if(e===me||!ul||!this.#n.onerror&&!this.#n.failed)throw e;this.#g(e)}#g(e){if(!ul)return;this.#a&&=(Ca(this.#a),null),this.#o&&=(Ca(this.#o),null),this.#s&&=(Ca(this.#s),null),w&&(xe(this.#t),Ce(),xe(we()));let t=this.#n.failed,n=e=>{if(this.#p())return;let{reset:n,invoke_onerror:r}=this.#f(e);r(),t&&!this.#p()&&(this.#s=this.#h(()=>{try{return va(()=>{var r=z;r.b=this,r.f|=128,t(this.#e,()=>e,()=>n)})}catch(e){return ia(e,this.#i.parent),null}}))};st(()=>{if(!this.#p()){var t;try{t=this.transform_error(e)}catch(e){ia(e,this.#i&&this.#i.parent);return}typeof t==`object`&&t&&typeof t.then==`function`?t.then(n,e=>ia(e,this.#i&&this.#i.parent)):n(t)}})}};function G(e,t){var n=t==null?``:typeof t==`object`?`${t}`:t;n!==(e[de]??=bi(e))&&(e[de]=n,function(e,t){e.nodeValue=t}(e,`${n}`))}function fl(e,t){var n=ye;be(!1);try{return pl(e,t)}finally{be(n)}}function pl(e,{target:t,anchor:n,props:r={},events:i,context:a,intro:o=!0,transformError:s,renderer:c}){var l=void 0,u=fa(()=>{var o=n??_i(t,ii());new dl(o,{pending:()=>{}},t=>{D({});var n=mt;if(a&&(n.c=a),i&&(r.$$events=i),w&&rl(t,null),l=e(t,r)||gt(),w&&(z.nodes.end=T,T===null||pi(T)!==8||bi(T)!==`]`))throw ge(),me;O()},s);var u=c?null:wc(t);return()=>{if(u?.(),o!==n){var e=gi(o);e&&function(e,t){return e.removeChild(t)}(e,o)}}});return ml.set(l,u),l}var ml=new WeakMap,hl=class{anchor;#e=new Map;#t=new Map;#n=new Map;#r=new Set;#i=!0;#a=null;#o=null;constructor(e,t=!0){this.anchor=e,this.#i=t,this.#a=vt}#s(e,t){if(this.#e.has(t)){if(e&&t.is_skipped(e))ut(e,g),this.#c(t);else try{var n=this.#e.get(t),r=this.#t.get(n);if(r)to(r),this.#r.delete(n);else{var i=this.#n.get(n);i&&(this.#t.set(n,i.effect),this.#n.delete(n),yi(hi(i.fragment)),vi(this.anchor,i.fragment),r=i.effect,r.f&=~ee,to(r))}this.#c(t);for(let[e,t]of this.#t){if(e===n||this.#r.has(e))continue;let i=()=>{if(Array.from(this.#e.values()).includes(e)){var n=li();ro(t,n),t.f|=ee,to(t),_i(n,ii()),this.#n.set(e,{effect:t,fragment:n})}else Ca(t);this.#r.delete(e),this.#t.delete(e)};this.#i||!r?(this.#r.add(e),Ea(t,i,!1)):i()}}finally{}}}#c=e=>{for(let t of this.#e.keys())t!==e&&t.linked||this.#e.delete(t);let t=Array.from(this.#e.values());for(let[e,n]of this.#n)t.includes(e)||(Ca(n.effect),this.#n.delete(e))};ensure(e,t){var n=A,r=si();if(t&&!this.#t.has(e)&&!this.#n.has(e)){if(r){var i=li(),a=ii();_i(i,a);var o=va(()=>t(a));o.f|=ee,n.unskip_new_effect(o),this.#n.set(e,{effect:o,fragment:i})}else this.#t.set(e,va(()=>t(this.anchor)))}if(this.#e.set(n,e),w&&(this.anchor=T),r){for(let[t,r]of this.#t)t===e?n.unskip_effect(r):n.skip_effect(r);for(let[t,r]of this.#n)t===e?n.unskip_effect(r.effect):n.skip_effect(r.effect);this.#o??=this.#s.bind(this,z),n.oncommit(this.#o),n.ondiscard(this.#c)}else if(this.#s(null,n),n!==null&&n.has_skipped_branches){var s=this.#t.get(e);s!==void 0&&n.unskip_effect(s)}}};function K(e,t,n=!1){var r;w&&(r=T,Se());var i=new hl(e);function a(e,t){if(w){var n=Te(r);if(e!==parseInt(n.substring(1))){var a=we();xe(a),i.anchor=a,ve(!1),i.ensure(e,t),ve(!0);return}}i.ensure(e,t)}ga(()=>{var e=!1;t((t,n=0)=>{e=!0,a(n,t)}),e||a(-1,null)},n?S:0)}var gl=Symbol(`NaN`);function _l(e,t,n){w&&Se();var r=new hl(e),i=!_t();ga(()=>{var e=t();e!==e&&(e=gl),i&&typeof e==`object`&&e&&(e={}),r.ensure(e,n)})}function q(e){return typeof e==`object`?yl(e):e??``}var vl=/[ \t\n\r\f\v\u00a0\ufeff]+/;function yl(t){var n=[],r=new Map;function i(e){var t=n.length;if(n.push(e),!vl.test(e)){var i=r.get(e);i?i.push(t):r.set(e,[t])}}function a(){for(n.pop();n[n.length-1]===``;)n.pop()}function o(t){if(t){if(typeof t==`string`||typeof t==`number`){n.length&&i(` `);for(var s of(``+t).match(/[^ \t\n\r\f\v\u00a0\ufeff]+|[ \t\n\r\f\v\u00a0\ufeff]/g)||[])i(s)}else if(e(t))for(var c=0;c<t.length;c++)o(t[c]);else if(typeof t==`object`)for(var l in t){var u=t[l];if(u&&l)o(l);else if(u===!1)for(var d of l.split(vl)){var f=r.get(d);if(f){r.delete(d);for(var p of f)p<n.length-2?n[p]=n[p+1]=``:(a(),a())}}}}}return o(t),n.join(``)}function bl(e,t){for(var n=0;(n=e.indexOf(t,n))>=0;){var r=n+t.length;if((n===0||vl.test(e[n-1]))&&(r===e.length||vl.test(e[r]))){if(r===e.length)return e.substring(0,n-1);e=e.substring(0,n)+e.substring(r+1)}else n=r}return e}function xl(e,t,n){var r=e==null?``:``+e;if(t&&(r=r?r+` `+t:t),n)for(var i of Object.keys(n))n[i]?r=r?r+` `+i:i:r.length&&(r=bl(r,i));return r===``?null:r}function Sl(e,t=!1){var n=t?` !important;`:`;`,r=``;for(var i of Object.keys(e)){var a=e[i];a!=null&&a!==``&&(r+=` `+i+`: `+a+n)}return r}function Cl(e){return e[0]!==`-`||e[1]!==`-`?e.toLowerCase():e}function wl(e,t){if(t){var n=``,r,i;if(Array.isArray(t)?(r=t[0],i=t[1]):r=t,e){e=String(e).trim();var a=!1,o=0,s=[];r&&s.push(...Object.keys(r).map(Cl)),i&&s.push(...Object.keys(i).map(Cl));var c=0,l=``,u=null;let t=e.length;for(var d=0;d<=t;d++){var f=e[d];if(a)a===f&&(a=!1);else if(f===`/`&&e[d+1]===`*`){var p=e.indexOf(`*/`,d+2);if(p===-1)break;l+=e.slice(c,d),d=p+1,c=d+1}else f===`"`||f===`'`?a=f:f===`(`?o++:f===`)`?o--:o===0&&(f===`:`&&u===null?u=Cl((l+e.slice(c,d)).trim()):(f===`;`||d===t)&&(u!==null&&!s.includes(u)&&(l+=e.slice(c,d),n+=` `+l.trim()+`;`),c=d+1,l=``,u=null))}}return r&&(n+=Sl(r)),i&&(n+=Sl(i,!0)),(n=n.trim())===``?null:n}return e==null?null:String(e)}function Tl(e,t){return t}function El(e,t,n){for(var i=[],a=t.length,o,s=0;s<a;s++){let n=t[s];Ea(n,()=>{if(o){if(o.pending.delete(n),o.done.add(n),o.pending.size===0){var t=e.outrogroups;tu(e,r(o.done)),t.delete(o),t.size===0&&(e.outrogroups=null)}}else i.push(n)},!1)}if(i.length===a){var c=n!==null&&e.pending.size===0;if(c){var l=n,u=gi(l);(function(e){e.textContent=``})(u),_i(u,l),e.items.clear()}tu(e,t,!c)}else{o={pending:new Set(t),done:new Set(i)};for(let e of i)o.pending.delete(e);(e.outrogroups??=new Set).add(o)}}function eu(e){var t=new Set;for(let n of e.pending.values())for(let r of n)t.add(e.items.get(r).e);return t}function tu(e,t,n=!0){for(var r=e.pending.size>0?eu(e):void 0,i=0;i<t.length;i++){var a=t[i];r?.has(a)?(a.f|=ee,ro(a,li()),to(a),a!==e.effect.last&&(uu(e,a.prev,a.next),uu(e,e.effect.last,a),uu(e,a,null))):Ca(t[i],n)}}function nu(e,t){if(e.outrogroups!==null){for(let n of e.outrogroups)if(n.pending.has(t)||n.done.has(t))return!0}return!1}var ru=new WeakMap,iu={};function au(){var e=ru.get(vt??iu);if(e)return e;var t=ii();return ru.set(vt??iu,t),t}function J(t,n,i,a,o,s=null){var c=t,l=new Map;if(n&4){var u=t;c=w?xe(ai(u)):_i(u,ii())}w&&Se();var d=null,f=St(()=>{var t=i();return e(t)?t:t==null?[]:r(t)}),p=new Map,m=0;function h(e){if(!(v.effect.f&16384)){try{if(v.pending.delete(e),m===1)return;var t=B(f);v.fallback=d,su(v,t,c,n,a),d!==null&&(t.length===0?d.f&268435456?(d.f^=ee,lu(d,null,c)):to(d):Ea(d,()=>{d=null}))}finally{}_()}}function g(e){v.pending.delete(e),v.effect.f&16384||_()}function _(){for(var e,t=v.effect.last;t!==null;){var n=t.prev;if(t.f&32&&t!==d){if(!(t.f&268435456))break;!(e??=eu(v)).has(t)&&!nu(v,t)&&Ca(t)}t=n}}var v={effect:ga(()=>{var e=++m===1,t=B(f),r=t.length;let u=!1;w&&Te(c)===`[!`!=(r===0)&&(c=we(),xe(c),ve(!1),u=!0);for(var _=new Set,v=A,y=si()||!1,b=0;b<r;b+=1){w&&pi(T)===8&&bi(T)===`]`&&(c=T,u=!0,ve(!1));var x=t[b],S=a(x,b),C=e?null:l.get(S);C?(C.v&&yr(C.v,x),C.i&&yr(C.i,b),y&&v.unskip_effect(C.e)):(C=cu(l,e?c:au(),x,S,b,o,n,i),e||(C.e.f|=ee),y&&v.unskip_new_effect(C.e),l.set(S,C)),_.add(S)}if(r===0&&s&&!d&&(e?d=va(()=>s(c)):(d=va(()=>s(au())),d.f|=ee,y&&v.unskip_new_effect(d))),y&&d!==null&&(r===0?v.unskip_effect(d):v.skip_effect(d)),r>_.size&&function(e){throw Error(`https://svelte.dev/e/each_key_duplicate`)}({a:``,b:``,value:``}),w&&r>0&&xe(we()),!e||y){if(p.set(v,_),y){if(l.size!==_.size)for(let[e,t]of l)_.has(e)||v.skip_effect(t.e);v.oncommit(h),v.ondiscard(g)}else if(h(v),v!==null&&v.has_skipped_branches){for(let e of _){var te=l.get(e);te!==void 0&&v.unskip_effect(te.e)}r===0&&d!==null&&v.unskip_effect(d)}}u&&ve(!0),B(f)}),flags:n,items:l,pending:p,outrogroups:null,fallback:d};w&&(c=T)}function ou(e){for(;e!==null&&!(e.f&32);)e=e.next;return e}function su(e,t,n,i,a){var o=!!(i&8),s=t.length,c=e.items,l=ou(e.effect.first),u,d=null,f,p=[],m=[],h,g,_,v;if(o)for(v=0;v<s;v+=1)h=t[v],g=a(h,v),(_=c.get(g).e).f&268435456||(_.nodes?.a?.measure(),(f??=new Set).add(_));for(v=0;v<s;v+=1){if(h=t[v],g=a(h,v),_=c.get(g).e,e.outrogroups!==null)for(let t of e.outrogroups)t.pending.delete(_),t.done.delete(_);if(_.f&8192&&(to(_),o&&(_.nodes?.a?.unfix(),(f??=new Set).delete(_))),_.f&268435456){if(_.f^=ee,o&&_.nodes?.a?.unfix(),_===l)lu(_,null,n),to(_);else{var y=d?d.next:l;_===e.effect.last&&(e.effect.last=_.prev),_.prev&&(_.prev.next=_.next),_.next&&(_.next.prev=_.prev),uu(e,d,_),uu(e,_,y),lu(_,y,n),to(_),d=_,p=[],m=[],l=ou(d.next);continue}}if(_!==l){if(u!==void 0&&u.has(_)){if(p.length<m.length){var b=m[0],x;d=b.prev;var S=p[0],C=p[p.length-1];for(x=0;x<p.length;x+=1)lu(p[x],b,n);for(x=0;x<m.length;x+=1)u.delete(m[x]);uu(e,S.prev,C.next),uu(e,d,S),uu(e,C,b),l=b,d=C,--v,p=[],m=[]}else u.delete(_),lu(_,l,n),uu(e,_.prev,_.next),uu(e,_,d===null?e.effect.first:d.next),uu(e,d,_),d=_;continue}for(p=[],m=[];l!==null&&l!==_;)(u??=new Set).add(l),m.push(l),l=ou(l.next);if(l===null)continue}_.f&268435456||p.push(_),d=_,l=ou(_.next)}if(e.outrogroups!==null){for(let t of e.outrogroups)t.pending.size===0&&(tu(e,r(t.done)),e.outrogroups?.delete(t));e.outrogroups.size===0&&(e.outrogroups=null)}if(l!==null||u!==void 0){var te=[];if(u!==void 0)for(_ of u)_.f&8192||te.push(_);for(;l!==null;)!(l.f&268443648)&&l!==e.fallback&&te.push(l),l=ou(l.next);var ne=te.length;if(ne>0){var re=i&4&&s===0?n:null;if(o){for(v=0;v<ne;v+=1){var ie=te[v].nodes?.a;ie?.measure(),ie?.capture_size()}for(v=0;v<ne;v+=1)te[v].nodes?.a?.set_position();for(v=0;v<ne;v+=1)te[v].nodes?.a?.set_transform()}El(e,te,re)}}o&&st(()=>{if(f!==void 0)for(_ of f)_.nodes?.a?.apply()})}function cu(e,t,n,r,i,a,o,s){var c=o&1?o&16?hr(n):gr(n,!1,!1):null,l=o&2?hr(i):null;return{v:c,i:l,e:va(()=>(a(t,c??n,l??i,s),()=>{e.delete(r)}))}}function lu(e,t,n){if(e.nodes)for(var r=e.nodes.start,i=e.nodes.end,a=t&&!(t.f&268435456)?t.nodes.start:n;r!==null;){var o=oi(r);if(vi(a,r),r===i)return;r=o}}function uu(e,t,n){t===null?e.effect.first=n:t.next=n,n===null?e.effect.last=t:n.prev=t}function du(e,t,...n){var r=new hl(e);ga(()=>{let e=t()??null;r.ensure(e,e&&(t=>e(t,...n)))},S)}function fu(e,t){let n=null,r=w;var i;if(w){n=T;for(var a=ai(document.head);a!==null&&(pi(a)!==8||bi(a)!==e);)a=oi(a);if(a===null)ve(!1);else{var o=oi(a);yi(a),xe(o)}}w||(i=_i(document.head,ii()));try{ga(()=>{var e=va(()=>{ca(()=>{var t=e?.nodes;t?.end&&gi(t.start)&&wa(t.start,t.end)}),t(i)});w||(e.nodes===null?e.nodes={start:i,end:i,a:null,t:null}:e.nodes.end=i)})}finally{r&&(ve(!0),xe(n))}}function pu(e,t){var n=void 0,r;_a(()=>{n!==(n=t())&&(r&&=(Ca(r),null),n&&(r=va(()=>{pa(()=>n(e))})))})}function Y(e,t,n,r,i,a){var o=e[le];if(w||o!==n||o===void 0){var s=xl(n,r,a);w&&s===xi(e,`class`)||(s==null?Si(e,`class`):t?e.className=s:di(e,`class`,s)),e[le]=n}else if(a&&i!==a)for(var c in a){var l=!!a[c];(i==null||l!==!!i[c])&&na(e,c,l)}return a}function mu(e,t={},n,r){for(var i in n){var a=n[i];t[i]!==a&&(n[i]==null?ta(e,i):ea(e,i,a,r))}}function hu(e,t,n,r){var i=e[ue];if(w||i!==t){var a=wl(t,r);w&&a===xi(e,`style`)||(a==null?Si(e,`style`):function(e,t){e.style.cssText=t}(e,a)),e[ue]=t}else r&&(Array.isArray(r)?(mu(e,n?.[0],r[0]),mu(e,n?.[1],r[1],`important`)):mu(e,n,r));return r}function gu(e,t){t?Ci(e,`selected`)||di(e,`selected`,``):Si(e,`selected`)}function _u(t,n){var r=t.__defaultValue,i=t.multiple,a=i?r??[]:null;if(!i||e(a)){var o=t.selectedIndex,s=n&&i?new Set(t.selectedOptions):null;for(var c of t.options){var l=bu(c);gu(c,i?uo(a,l):Tr(l,r))}if(n){if(s!==null)for(c of t.options){var u=s.has(c);c.selected!==u&&(c.selected=u)}else t.selectedIndex!==o&&(t.selectedIndex=o)}}}function vu(t,n,r=!1){if(t.multiple){if(n==null)return;if(!e(n))return console.warn(`https://svelte.dev/e/select_multiple_invalid_value`),void 0;for(var i of t.options)i.selected=uo(n,bu(i))}else{for(i of t.options)if(Tr(bu(i),n)){t.size>1&&!i.selected?t.selectedIndex=i.index:i.selected=!0;return}r&&n===void 0||(t.selectedIndex=-1)}}function yu(e){var t=new MutationObserver(t=>{t.every(xu)||(`__defaultValue`in e&&_u(e,!1),`__value`in e&&vu(e,e.__value))});t.observe(e,{childList:!0,subtree:!0,attributes:!0,attributeFilter:[`value`]}),ca(()=>{t.disconnect()})}function bu(e){return`__value`in e?e.__value:e.value}function xu(e){if(e.target.closest(`selectedcontent`)!==null)return!0;if(e.type===`childList`){var t=[...e.addedNodes,...e.removedNodes];return t.length>0&&t.every(e=>e.nodeName===`SELECTEDCONTENT`)}return!1}var Su=Symbol(`is custom element`),Cu=Symbol(`is html`),wu=pe?`link`:`LINK`;function Tu(e){if(w){var t=!1,n=()=>{if(!t){if(t=!0,Ci(e,`value`)){var n=e.value;X(e,`value`,null),e.value=n}if(Ci(e,`checked`)){var r=e.checked;X(e,`checked`,null),e.checked=r}}};e[fe]=n,st(n),so()}}function Eu(e,t){var n=ed(e);n.checked!==(n.checked=t??void 0)&&function(e,t){e.checked=t}(e,t)}function X(e,t,n,r){var i=ed(e);if(!(w&&(i[t]=xi(e,t),t===`src`||t===`srcset`||t===`href`&&mi(e)===wu))){var a=i[t];a!==(i[t]=n)&&(n==null?Si(e,t):typeof n!=`string`&&nd(e).has(t)?e[t]=n:(!w||typeof n!=`number`&&typeof n!=`boolean`||a!==String(n))&&di(e,t,n))}}function ed(e){return e[ce]??={[Su]:mi(e).includes(`-`),[Cu]:vt==null&&e.namespaceURI===`http://www.w3.org/1999/xhtml`}}var td=new Map;function nd(e){var t=xi(e,`is`),n=t||mi(e),r=td.get(n);if(r)return r;r=new Set,customElements&&(t||n.includes(`-`))&&!customElements.get(t||n.toLowerCase())||td.set(n,r);for(var i,a=e,s=Element.prototype;s!==a;){for(var c in i=o(a))i[c].set&&c!==`innerHTML`&&c!==`textContent`&&c!==`innerText`&&r.add(c);a=l(a)}return r}function rd(e,t,n=t){var r=new WeakSet;lo(e,`input`,async i=>{var a=i?e.defaultValue:e.value;if(a=id(e)?ad(a):a,n(a),A!==null&&r.add(A),await cc(),a!==(a=t())){var o=e.selectionStart,s=e.selectionEnd,c=e.value.length;if(e.value=a??``,s!==null){var l=e.value.length;o===s&&s===c&&l>c?(e.selectionStart=l,e.selectionEnd=l):(e.selectionStart=o,e.selectionEnd=Math.min(s,l))}}}),(w&&e.defaultValue!==e.value||pc(t)==null&&e.value)&&(n(id(e)?ad(e.value):e.value),A!==null&&r.add(A)),ma(()=>{var n=t();e===document.activeElement&&r.has(fn)||id(e)&&n===ad(e.value)||(e.type!==`date`||n||e.value)&&n!==e.value&&(e.value=n??``)})}function id(e){var t=e.type;return t===`number`||t===`range`}function ad(e){return e===``?null:+e}var od=class e{#e=new WeakMap;#t;#n;static entries=new WeakMap;constructor(e){this.#n=e}observe(e,t){var n=this.#e.get(e)||new Set;return n.add(t),this.#e.set(e,n),this.#r().observe(e,this.#n),()=>{var n=this.#e.get(e);n.delete(t),n.size===0&&(this.#e.delete(e),this.#t.unobserve(e))}}#r(){return this.#t??=new ResizeObserver(t=>{for(var n of t){e.entries.set(n.target,n);for(var r of this.#e.get(n.target)||[])r(n)}})}},sd=new od({box:`content-box`}),cd=new od({box:`border-box`});function ld(e,t,n){var r=cd.observe(e,()=>n(e[t]));pa(()=>(pc(()=>n(e[t])),r))}function ud(e,t){return e===t||e?.[ae]===t}function dd(e=gt(),t,n,r){var i=mt.r,a=z;return pa(()=>{var o,s;return ma(()=>{o=s,s=r?.()||[],pc(()=>{ud(n(...s),e)||(t(e,...s),o&&ud(n(...o),e)&&t(null,...o))})}),()=>{let r=a;for(;r!==i&&r.parent!==null&&r.parent.f&33554432;)r=r.parent;let o=()=>{s&&ud(n(...s),e)&&t(null,...s)},c=r.teardown;r.teardown=()=>{o(),c?.()}}}),e}var fd=!1;function pd(e){var t=fd;try{return fd=!1,[e(),fd]}finally{fd=t}}function md(e,t,n,r){var i=!!(n&8),o=!!(n&16),s=r,c=!0,l=void 0,u=()=>o?(l??=xt(r),B(l)):(c&&(c=!1,s=o?pc(r):r),s);let d;if(i){var f=ae in e||se in e;d=a(e,t)?.set??(f&&t in e?n=>e[t]=n:void 0)}var p,m=!1;i?[p,m]=pd(()=>e[t]):p=e[t],p===void 0&&r!==void 0&&(p=u(),d&&(function(e){throw Error(`https://svelte.dev/e/props_invalid_value`)}({key:t}),d(p)));var h=()=>{var n=e[t];return n===void 0?u():(c=!0,n)};if(!(n&4))return h;if(d){var g=e.$$legacy;return(function(e,t){return arguments.length>0?((!t||g||m)&&d(t?h():e),e):h()})}var _=(n&1?xt:St)(h);i&&B(_);var v=z;return(function(e,t){if(arguments.length>0){let n=t?B(_):i?Cr(e):e;return M(_,n),s!==void 0&&(s=n),e}return v.f&16384?_.v:B(_)})}function hd(e){mt===null&&tt({name:`onMount`}),la(()=>{let t=pc(e);if(typeof t==`function`)return t})}function gd(e){mt===null&&tt({name:`onDestroy`}),hd(()=>()=>pc(e))}(function(){if(Er===void 0){Er=window,ei=document;var e=Element.prototype,t=Node.prototype,n=Text.prototype;ti=a(t,`firstChild`).get,ni=a(t,`nextSibling`).get,u(e)&&(e[le]=void 0,e[ce]=null,e[ue]=void 0,e.__e=void 0),u(n)&&(n[de]=void 0)}})(),typeof window<`u`&&((globalThis.__svelte??={}).v??=new Set).add(`5`);var _d=class{constructor(e){this.value=e}valueOf(){return this.value}},vd=class extends _d{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},yd=class extends _d{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},bd=class e extends _d{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof _d)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof _d&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},xd=100,Sd=`⁨`,Cd=`⁩`;function wd(e,t,n){return n===t||n instanceof yd&&t instanceof yd&&n.value===t.value||t instanceof yd&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function Td(e,t,n){return t[n]?cf(e,t[n].value):(e.reportError(RangeError(`No default`)),new vd)}function Ed(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=ef(e,i.value):n.push(ef(e,i));return{positional:n,named:r}}function ef(e,t){switch(t.type){case`str`:return t.value;case`num`:return new yd(t.value,{minimumFractionDigits:t.precision});case`var`:return tf(e,t);case`mesg`:return nf(e,t);case`term`:return rf(e,t);case`func`:return af(e,t);case`select`:return of(e,t);default:return new vd}}function tf(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new vd(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new vd(`$${t}`);if(n instanceof _d)return n;switch(typeof n){case`string`:return n;case`number`:return new yd(n);case`object`:if(bd.supportsValue(n))return new bd(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new vd(`$${t}`)}}function nf(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new vd(t);if(n){let i=r.attributes[n];return i?cf(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new vd(`${t}.${n}`))}return r.value?cf(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new vd(t))}function rf(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new vd(i);if(n){let t=a.attributes[n];if(t){e.params=Ed(e,r).named;let n=cf(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new vd(`${i}.${n}`)}e.params=Ed(e,r).named;let o=cf(e,a.value);return e.params=null,o}function af(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new vd(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new vd(`${t}()`);try{let t=Ed(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new vd(`${t}()`)}}function of(e,{selector:t,variants:n,star:r}){let i=ef(e,t);if(i instanceof vd)return Td(e,n,r);for(let t of n)if(wd(e,i,ef(e,t.key)))return cf(e,t.value);return Td(e,n,r)}function sf(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new vd;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>xd)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${xd}`);r&&n.push(Sd),n.push(ef(e,i).toString(e)),r&&n.push(Cd)}return e.dirty.delete(t),n.join(``)}function cf(e,t){return typeof t==`string`?e.bundle._transform(t):sf(e,t)}var lf=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function uf(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var df=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function ff(e,t){let n=e[0];if(n instanceof vd)return new vd(`NUMBER(${n.valueOf()})`);if(n instanceof yd)return new yd(n.valueOf(),{...n.opts,...uf(t,df)});if(n instanceof bd)return new yd(n.toNumber(),{...uf(t,df)});throw TypeError(`Invalid argument to NUMBER`)}var pf=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function mf(e,t){let n=e[0];if(n instanceof vd)return new vd(`DATETIME(${n.valueOf()})`);if(n instanceof bd||n instanceof yd)return new bd(n,uf(t,pf));throw TypeError(`Invalid argument to DATETIME`)}var hf=new Map;function gf(e){let t=Array.isArray(e)?e.join(` `):e,n=hf.get(t);return n===void 0&&(n=new Map,hf.set(t,n)),n}var _f=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:ff,DATETIME:mf,...t},this._useIsolating=n,this._transform=r,this._intls=gf(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new lf(this,n,t);try{return sf(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new vd().toString(r);throw e}}},vf=/^(-?[a-zA-Z][\w-]*) *= */gm,yf=/\.([a-zA-Z][\w-]*) *= */y,bf=/\*?\[/y,xf=/(-?[0-9]+(?:\.([0-9]+))?)/y,Sf=/([a-zA-Z][\w-]*)/y,Cf=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,wf=/^[A-Z][A-Z0-9_-]*$/,Tf=/([^{}\n\r]+)/y,Ef=/([^\\"\n\r]*)/y,ep=/\\([\\"])/y,tp=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,np=/^\n+/,rp=/ +$/,ip=/ *\r?\n/g,ap=/( *)$/,op=/{\s*/y,sp=/\s*}/y,cp=/\[\s*/y,lp=/\s*] */y,up=/\s*\(\s*/y,dp=/\s*->\s*/y,fp=/\s*:\s*/y,pp=/\s*,?\s*/y,mp=/\s+/y,hp=class{constructor(e){this.body=[],vf.lastIndex=0;let t=0;for(;;){let n=vf.exec(e);if(n===null)break;t=vf.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(yf);){let t=o(yf),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(Tf)&&(r=o(Tf)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=S(i.value,np),u([i],i.length)):r?S(r,rp):null}function u(r=[],i){for(;;){if(n(Tf)){r.push(o(Tf));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=S(s,rp));let c=[];for(let e of r)e instanceof gp&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(op,SyntaxError);let e=f();if(i(sp))return e;if(i(dp)){let t=h();return i(sp,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(Cf)){let[,e,t,n=null]=a(Cf);if(e===`$`)return{type:`var`,name:t};if(i(up)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(wf.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(pp)}}function m(){let e=f();return e.type===`mesg`&&i(fp)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(bf);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(cp,SyntaxError);let e;return e=n(xf)?v():{type:`str`,value:o(Sf)},i(lp,SyntaxError),e}function _(){if(n(xf))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(xf),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(Ef),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(ep))return o(ep);if(n(tp)){let[,e,t]=a(tp),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(mp),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return C(e.slice(n,t))}return e[t-1]===` `&&C(e.slice(n,t))}function S(e,t){return e.replace(t,``)}function C(e){return new gp(e.replace(ip,`
`),ap.exec(e)[1].length)}}},gp=class{constructor(e,t){this.value=e,this.length=t}},_p=Object.assign({"../../../src/bang/text/locales/en/labels.ftl":`### Moves, as the words on a button or in a menu.
###
### $card is the card spent or picked, and $as the card that it stands in for. $laid lies on the
### table of $target, and $you is "target" when that is the reader's own.

move-end = End turn
move-draw = Draw from the deck
move-draw-hand = Steal from { $target }
move-draw-discard = Take { $card } from the discard pile
move-discard = Discard { $card }

## In one's own turn

move-play = Play { $card }
move-play-weapon = Play { $card } (range { $range })
move-play-beer = Drink a Beer
move-play-saloon = Saloon: everyone heals
move-play-stagecoach = Stagecoach: draw 2
move-play-wells-fargo = Wells Fargo: draw 3
move-play-gatling = Gatling at everyone
move-play-indians = Indians! against everyone
move-play-dynamite = Light the Dynamite
move-aim = { $card } at { $target }
move-aim-as = { $card } as { $as } at { $target }
move-aim-duel = Duel with { $target }
move-aim-jail =
    { $you ->
        [target] Jail yourself
       *[neither] Jail { $target }
    }
move-take-hand = { $card } on { $target }'s hand
move-take-table =
    { $you ->
        [target] { $card } on your own { $laid }
       *[neither] { $card } on { $target }'s { $laid }
    }

## Powers

move-use = Use { $card }
move-use-barrel = Try your Barrel
move-ability = Use your ability
move-ability-jourdonnais = Try your built-in Barrel
move-ability-sid-ketchum = Trade 2 cards for 1 life

## Answers

move-answer-shot = Play { $card }
move-answer-indians = Give up a { $card }
move-answer-duel = Fire a { $card }
move-answer-dying = Drink a { $card }
move-answer-as = Play { $card } as { $as }
move-pass-shot = Take the hit
move-pass-indians = Take the hit
move-pass-duel = Lose the Duel
move-pass-dying = Be eliminated

## Picks. For a check, $card is only a rank and suit.

move-pick = Take { $card }
move-keep = Keep { $card }
move-top = Leave { $card } on top
move-count-barrel =
    { $result ->
        [match] { $card }: the Barrel holds
       *[no-match] { $card }: the Barrel is no help
    }
move-count-jourdonnais =
    { $result ->
        [match] { $card }: duck in time
       *[no-match] { $card }: fail to duck
    }
move-count-jail =
    { $result ->
        [match] { $card }: break out of Jail
       *[no-match] { $card }: miss the turn
    }
move-count-dynamite =
    { $result ->
        [match] { $card }: the Dynamite explodes
       *[no-match] { $card }: the Dynamite moves on
    }
`,"../../../src/bang/text/locales/en/names.ftl":`### Names, and what each card, character and role does.

## A list is built from left to right: $list is what has been joined so far.

list-next = { $list }, { $item }
list-last = { $list } and { $item }

## Cards and seats

# $rank is 2 to 10, J, Q, K or A.
face =
    { $suit ->
        [H] { $rank }♥
        [D] { $rank }♦
        [C] { $rank }♣
       *[S] { $rank }♠
    }
card = { $name } { $face }
# What a check turns up when no card is left.
no-card = nothing
seat = Seat { $seat }
character-at-seat = { $name } (seat { $seat })

## Roles and sides

name-sheriff = Sheriff
help-sheriff = Is known to all, has 1 extra life and goes first. Wins once every Outlaw and the Renegade are out.
goal-sheriff = Stay alive, and eliminate the Outlaws and the Renegade.
name-deputy = Deputy
help-deputy = Wins with the Sheriff, dead or alive. A Sheriff who eliminates a Deputy loses every card.
goal-deputy = Keep the Sheriff alive; eliminate the Outlaws and the Renegade.
name-outlaw = Outlaw
help-outlaw = Wins when the Sheriff falls, unless only the Renegade is left. Whoever eliminates an Outlaw draws 3 cards.
goal-outlaw = Eliminate the Sheriff.
name-renegade = Renegade
help-renegade = Wins alone, as the last one standing, so the Sheriff has to fall last.
goal-renegade = Be the last one standing: the Sheriff has to fall last.
side-law = Sheriff and Deputies
side-outlaws = Outlaws
side-renegade = Renegade

## Brown cards

name-bang = BANG!
help-bang = Shoot a player within your range, who loses 1 life unless the shot is stopped. One per turn.
name-missed = Missed!
help-missed = Stops a shot aimed at you. It is played only in answer to one.
name-beer = Beer
help-beer = Regain 1 life, in your turn or just as you lose your last. It does nothing once only two players are left.
name-saloon = Saloon
help-saloon = Everyone still in the game regains 1 life, you too.
name-stagecoach = Stagecoach
help-stagecoach = Draw 2 cards.
name-wells-fargo = Wells Fargo
help-wells-fargo = Draw 3 cards.
name-general-store = General Store
help-general-store = One card per player is laid face up. Everyone takes one, starting with you.
name-panic = Panic!
help-panic = Steal from a player at distance 1: a table card you choose, or a random hand card. Weapons do not extend its reach.
name-cat-balou = Cat Balou
help-cat-balou = A player at any distance loses a table card you choose, or a random hand card.
name-gatling = Gatling
help-gatling = Fires a shot at every other player, however far. It does not use up your BANG! for the turn.
name-indians = Indians!
help-indians = Every other player gives up a BANG! or loses 1 life. Missed! and Barrel are no help.
name-duel = Duel
help-duel = Challenge anyone. They discard a BANG!, then you, and so on; whoever stops first loses 1 life.

## Blue cards

name-barrel = Barrel
help-barrel = Each time you are shot you may turn up the deck's top card. A heart is as good as a Missed! card.
name-mustang = Mustang
help-mustang = Everyone's distance to you grows by 1. Yours to them stays the same.
name-scope = Scope
help-scope = Your distance to everyone shrinks by 1, though never below 1.
name-dynamite = Dynamite
help-dynamite = Its holder turns up a card as their turn starts. On 2♠ to 9♠ it blows up for 3 life; otherwise it moves to the next player.
name-jail = Jail
help-jail = Lock up anyone but the Sheriff. They turn up a card as their next turn starts, and miss that turn unless it is a heart.
name-volcanic = Volcanic
help-volcanic = A weapon with range 1 that fires any number of BANG! cards in a turn.
name-schofield = Schofield
help-schofield = A weapon with range 2.
name-remington = Remington
help-remington = A weapon with range 3.
name-rev-carabine = Rev. Carabine
help-rev-carabine = A weapon with range 4.
name-winchester = Winchester
help-winchester = A weapon with range 5.

## Characters

name-none = No character
help-none = Has no ability.
name-bart-cassidy = Bart Cassidy
help-bart-cassidy = Draws a card for every life he loses, if he survives.
name-black-jack = Black Jack
help-black-jack = Shows his turn's second card, and draws a third if it is red.
name-calamity-janet = Calamity Janet
help-calamity-janet = Her BANG! and Missed! cards each do the other's job too.
name-el-gringo = El Gringo
help-el-gringo = Steals a random hand card from whoever wounds him.
name-jesse-jones = Jesse Jones
help-jesse-jones = May steal his turn's first card from anyone's hand.
name-jourdonnais = Jourdonnais
help-jourdonnais = Has a built-in Barrel. A real one gives him a second try.
name-kit-carlson = Kit Carlson
help-kit-carlson = Starts his turn by looking at 3 cards and keeping 2.
name-lucky-duke = Lucky Duke
help-lucky-duke = Turns up 2 cards for Barrel, Jail or Dynamite, and picks one.
name-paul-regret = Paul Regret
help-paul-regret = Everyone's distance to him is 1 more, on top of any Mustang.
name-pedro-ramirez = Pedro Ramirez
help-pedro-ramirez = May take his turn's first card from the discard pile.
name-rose-doolan = Rose Doolan
help-rose-doolan = Her distance to everyone is 1 less, on top of any Scope.
name-sid-ketchum = Sid Ketchum
help-sid-ketchum = May trade 2 hand cards for 1 life, in his turn or when dying.
name-slab-the-killer = Slab the Killer
help-slab-the-killer = It takes 2 Missed! to stop one of his BANG! cards.
name-suzy-lafayette = Suzy Lafayette
help-suzy-lafayette = Draws a card whenever her hand runs out.
name-vulture-sam = Vulture Sam
help-vulture-sam = Gets the hand and table cards of everyone who is eliminated.
name-willy-the-kid = Willy the Kid
help-willy-the-kid = Has no limit on BANG! cards in a turn.
`,"../../../src/bang/text/locales/en/prompts.ftl":`### What is asked, who is waited for, warnings, and the ending.

## For the seat that is asked. $count is how many answers, cards or life points are owed,
## $life is the seat's life, and $left is what a hit would leave of it.

prompt-play = Your turn. Play a card, or end the turn.
prompt-draw = Your turn. Where does your first card come from?
prompt-draw-jesse-jones = Your turn. Draw as usual, or steal your first card from a hand?
prompt-draw-pedro-ramirez = Your turn. Draw as usual, or take your first card from the discard pile?
prompt-shot =
    { $left ->
        [0] { $attacker } shoots you. You need { $count } Missed!, or lose your last life.
       *[other] { $attacker } shoots you. You need { $count } Missed!, or drop to { $left } life.
    }
prompt-shot-gatling =
    { $left ->
        [0] { $attacker } fires a Gatling. You need { $count } Missed!, or lose your last life.
       *[other] { $attacker } fires a Gatling. You need { $count } Missed!, or drop to { $left } life.
    }
prompt-indians =
    { $left ->
        [0] { $attacker } plays Indians! Give up a BANG!, or lose your last life.
       *[other] { $attacker } plays Indians! Give up a BANG!, or drop to { $left } life.
    }
prompt-duel =
    { $left ->
        [0] You are in a Duel with { $attacker }. Fire a BANG!, or lose your last life.
       *[other] You are in a Duel with { $attacker }. Fire a BANG!, or drop to { $left } life.
    }
prompt-dying =
    { $count ->
        [one] You are dying. You need a Beer to stay in the game.
       *[other] You are dying. You need { $count } Beers to stay in the game.
    }
prompt-dying-ability = You are dying. You need to regain { $count } life to stay in the game.
prompt-dying-two-left = You are dying, and with two players left no Beer can save you.
prompt-pay =
    { $count ->
        [one] Discard one more card to pay for { $cause }'s ability.
       *[other] Discard { $count } cards to pay for { $cause }'s ability.
    }
prompt-discard =
    { $count ->
        [one] You hold too many cards for your { $life } life. Discard one.
       *[other] You hold too many cards for your { $life } life. Discard { $count }.
    }
prompt-pick = Pick a card.
prompt-pick-general-store = The General Store is open. Take one card.
prompt-pick-kit-carlson =
    { $count ->
        [one] Keep one more card. The other goes back on the deck.
       *[other] Keep { $count } of these cards. The last goes back on the deck.
    }
prompt-pick-barrel = Choose the card that counts for your Barrel. A heart is as good as a Missed! card.
prompt-pick-jourdonnais = Choose the card that counts. A heart is as good as a Missed! card.
prompt-pick-jail = Choose the card that counts for Jail. Only a heart saves your turn.
prompt-pick-dynamite = Choose the card that counts for the Dynamite. 2♠ to 9♠ costs you 3 life.
prompt-top = You are out. Choose which card tops the discard pile, where Pedro Ramirez may take it.

## For everyone else. $actor is asked, and $target is the attacker.

waiting-play = Waiting for { $actor } to play
waiting-draw = Waiting for { $actor } to draw
waiting-shot =
    { $you ->
        [target] Waiting for { $actor } to answer your shot
       *[neither] Waiting for { $actor } to answer { $target }'s shot
    }
waiting-indians =
    { $you ->
        [target] Waiting for { $actor } to answer your Indians!
       *[neither] Waiting for { $actor } to answer { $target }'s Indians!
    }
waiting-duel =
    { $you ->
        [target] Waiting for { $actor } in the Duel with you
       *[neither] Waiting for { $actor } in the Duel with { $target }
    }
waiting-dying = Waiting for { $actor }, who is dying
waiting-pay = Waiting for { $actor } to pay
waiting-discard = Waiting for { $actor } to discard
waiting-pick = Waiting for { $actor } to pick a card
waiting-top = Waiting for { $actor } to choose the top discard

## Before a move that is legal but plainly a slip

slip-beer-full-life = You are at full life, so the Beer would be wasted.
slip-beer-two-left = With two players left, the Beer would do nothing.
slip-ability-full-life = You are at full life, so you would pay two cards for nothing.
slip-dying-with-beer = You would be eliminated while holding the Beer to save you.
slip-dying-with-ability = You would be eliminated, though your ability can save you.
slip-lethal-with-answer = This would take your last life, and you hold a card that answers it.
slip-lethal-with-check = This would take your last life, and a heart could still save you.
slip-too-few-answers = One card will not stop this shot, and you have no second.

## The ending. $you is "won", "lost" or "watched"; $winners is a list of $count names.

ending-law =
    { $you ->
        [won] You win! The law prevails: victory for { $winners }.
        [lost] You lose. The law prevails: victory for { $winners }.
       *[watched] The law prevails: victory for { $winners }.
    }
ending-outlaws =
    { $you ->
        [won] You win! The Outlaws take the town: victory for { $winners }.
        [lost] You lose. The Outlaws take the town: victory for { $winners }.
       *[watched] The Outlaws take the town: victory for { $winners }.
    }
ending-renegade =
    { $you ->
        [won] You win! You are the last one standing.
        [lost] You lose. The Renegade, { $winners }, is the last one standing.
       *[watched] The Renegade, { $winners }, is the last one standing.
    }
`,"../../../src/bang/text/locales/en/refusals.ftl":`### Why a move is refused, said to the player who tried it. These end without a full stop.
###
### $card is the card that was tried, $target the seat it was aimed at and $laid a card on that
### seat's table. $decision is the kind of question that is open.

# $detail is the move reader's own complaint.
refusal-unreadable = { $detail }
refusal-game-over = The game is over
refusal-no-such-seat = There is no seat { $seat }; seats run from 0 to { $last }
refusal-not-now =
    { $decision ->
        [play] It is your turn: play a card or end the turn
        [draw] First choose where to draw from
        [shot] First answer the shot, or pass and take the hit
        [indians] First give up a BANG!, or pass and take the hit
        [duel] First fire a BANG!, or pass and lose the Duel
        [dying] You are dying: save yourself, or pass and be eliminated
        [pay] First discard a card to pay the cost
        [discard] First discard down to your hand limit
        [pick] First pick one of the cards on offer
        [top] First pick the card that tops the discard pile
       *[other] That cannot be done now
    }

## The card

refusal-not-in-hand = That { $card } is not in your hand
refusal-not-on-your-table = That { $card } is not on your table
refusal-not-on-offer = That { $card } is not on offer
refusal-no-free-discard = You discard only after ending your turn, and only down to your hand limit
refusal-allowance-spent = You have already played a BANG! this turn
refusal-answer-only = { $card } can only be played in answer to a shot
refusal-already-in-play = You already have a { $card } in play
refusal-only-two-left = { $card } does nothing with only two players left
refusal-no-answer =
    { $decision ->
        [shot] { $card } does not stop a shot
        [indians] { $card } is no answer to Indians!
        [duel] { $card } is no answer in a Duel
        [dying] { $card } cannot save you from dying
       *[other] { $card } is no answer to this
    }

## The target

refusal-out-of-reach = { $target } is at distance { $distance }; your range is { $range }
refusal-too-far = { $target } is at distance { $distance }; { $card } only reaches { $range }
refusal-needs-target = { $card } needs a target
refusal-no-target = There is nobody to play { $card } on
refusal-takes-no-target = { $card } takes no target here
refusal-seat-only = { $card } is aimed at a player, not at their cards
refusal-needs-zone =
    { $you ->
        [target] Say which of your table cards { $card } should take
       *[neither] Say what { $card } should take from { $target }: the hand, or a table card
    }
refusal-not-yourself = You cannot aim { $card } at yourself
refusal-target-eliminated = { $target } is out of the game
refusal-not-the-sheriff = The Sheriff cannot be put in Jail
refusal-already-has-one =
    { $you ->
        [target] You already have a { $card } on your table
       *[neither] { $target } already has a { $card } on the table
    }
refusal-nothing-to-take = { $target } has no cards
refusal-hand-empty = { $target } has no cards in hand
refusal-not-own-hand = You cannot take from your own hand
refusal-own-table-empty = You have no cards on your table
refusal-not-on-their-table =
    { $you ->
        [target] That { $laid } is not on your table
       *[neither] That { $laid } is not on { $target }'s table
    }

## Powers

refusal-no-ability-now = You have no ability to use now
refusal-no-use-now = { $card } cannot be used now
refusal-already-tried = You have already tried that against this shot
refusal-cannot-pay = You do not hold enough cards to pay for that
`,"../../../src/bang/text/locales/en/rules.ftl":`### The rules in brief, by topic. They are looked up like cards.

name-turn = Turn
help-turn = Draw 2 cards, play as many as you like, then discard until you hold no more cards than you have life. Only one of them may be a BANG! card.
name-distance = Distance
help-distance = Count seats the shorter way round, skipping the eliminated. Mustang adds 1 to a distance and Scope takes 1 off.
name-range = Range
help-range = How far your BANG! cards reach: 1 with the Colt that everyone has, or else your weapon's range. A new weapon replaces the old.
name-life = Life
help-life = Each bullet is 1 life. At none you are eliminated and your role is shown, unless Beer brings you back to 1 at once.
name-table = Table cards
help-table = Blue cards stay in front of you and keep working, but never two of one name. Brown cards act once and are discarded.
`,"../../../src/bang/text/locales/en/story.ftl":`### What happened, one sentence per event.
###
### $actor is the seat that the event is about and $target the second party. $you says which of
### them is reading: "actor", "target" or "neither". $card is one card and $cards a list of $count.

story-turn =
    { $you ->
        [actor] Your turn.
       *[neither] { $actor }'s turn.
    }
story-skip =
    { $you ->
        [actor] You miss this turn.
       *[neither] { $actor } misses this turn.
    }
story-reshuffle = The discard pile is shuffled into a new deck.
story-over =
    { $side ->
        [law] The law wins.
        [outlaws] The Outlaws win.
       *[renegade] The Renegade wins.
    }

## Drawing

story-deal =
    { $you ->
        [actor] You are dealt { $cards }.
       *[neither] { $actor } is dealt { $cards }.
    }
story-draw =
    { $you ->
        [actor] You draw { $cards }.
       *[neither] { $actor } draws { $cards }.
    }
story-draw-hidden =
    { $count ->
        [one] { $actor } draws a card.
       *[other] { $actor } draws { $count } cards.
    }
story-draw-discard =
    { $you ->
        [actor] You take { $cards } from the discard pile.
       *[neither] { $actor } takes { $cards } from the discard pile.
    }
story-reward =
    { $you ->
        [actor] You collect the bounty: { $cards }.
       *[neither] { $actor } collects the bounty: { $cards }.
    }
story-reward-hidden =
    { $count ->
        [one] { $actor } collects a bounty of one card.
       *[other] { $actor } collects a bounty of { $count } cards.
    }
story-show =
    { $you ->
        [actor] You show { $card }.
       *[neither] { $actor } shows { $card }.
    }
story-peek =
    { $you ->
        [actor] You look at { $cards }.
       *[neither] { $actor } looks at { $cards }.
    }
story-peek-hidden =
    { $count ->
        [one] { $actor } looks at the top card.
       *[other] { $actor } looks at the top { $count } cards.
    }
story-keep =
    { $you ->
        [actor] You keep { $cards }.
       *[neither] { $actor } keeps { $cards }.
    }
story-keep-hidden = { $actor } keeps one.
story-reveal =
    { $you ->
        [actor] You turn up { $cards }.
       *[neither] { $actor } turns up { $cards }.
    }
story-reveal-store = The store offers { $cards }.
story-pick =
    { $you ->
        [actor] You take { $cards }.
       *[neither] { $actor } takes { $cards }.
    }
story-pick-top =
    { $you ->
        [actor] You leave { $cards } on top of the discard pile.
       *[neither] { $actor } leaves { $cards } on top of the discard pile.
    }

## Playing. $as is the card that another stands in for.

story-play =
    { $you ->
        [actor] You play { $card }.
       *[neither] { $actor } plays { $card }.
    }
story-play-at =
    { $you ->
        [actor] You play { $card } on { $target }.
        [target] { $actor } plays { $card } on you.
       *[neither] { $actor } plays { $card } on { $target }.
    }
story-play-self =
    { $you ->
        [actor] You play { $card } on yourself.
       *[neither] { $actor } plays { $card } on their own table.
    }
story-play-as =
    { $you ->
        [actor] You shoot { $target }, using { $card } as a { $as } card.
        [target] { $actor } shoots you, using { $card } as a { $as } card.
       *[neither] { $actor } shoots { $target }, using { $card } as a { $as } card.
    }
story-play-table =
    { $you ->
        [actor] You put { $card } in play.
       *[neither] { $actor } puts { $card } in play.
    }
story-play-weapon =
    { $you ->
        [actor] You take up { $card }, range { $range }.
       *[neither] { $actor } takes up { $card }, range { $range }.
    }
story-play-bang =
    { $you ->
        [actor] You shoot { $target }.
        [target] { $actor } shoots you.
       *[neither] { $actor } shoots { $target }.
    }
story-play-duel =
    { $you ->
        [actor] You challenge { $target } to a Duel.
        [target] { $actor } challenges you to a Duel.
       *[neither] { $actor } challenges { $target } to a Duel.
    }
story-play-jail =
    { $you ->
        [actor] You put { $target } in Jail.
        [target] { $actor } puts you in Jail.
       *[neither] { $actor } puts { $target } in Jail.
    }
story-play-gatling =
    { $you ->
        [actor] You fire a Gatling at everyone.
       *[neither] { $actor } fires a Gatling at everyone.
    }
story-play-indians =
    { $you ->
        [actor] You play Indians! against everyone.
       *[neither] { $actor } plays Indians! against everyone.
    }
story-play-dynamite =
    { $you ->
        [actor] You light the Dynamite.
       *[neither] { $actor } lights the Dynamite.
    }
story-use =
    { $you ->
        [actor] You use { $card }.
       *[neither] { $actor } uses { $card }.
    }
story-use-ability =
    { $you ->
        [actor] You use your ability.
       *[neither] { $actor } uses their ability.
    }
story-use-sid-ketchum =
    { $you ->
        [actor] You trade cards for life.
       *[neither] { $actor } trades cards for life.
    }

## Answers

story-answer-duel =
    { $you ->
        [actor] You fire back with { $card }.
       *[neither] { $actor } fires back with { $card }.
    }
story-answer-indians =
    { $you ->
        [actor] You fend them off with { $card }.
       *[neither] { $actor } fends them off with { $card }.
    }
story-answer-as =
    { $you ->
        [actor] You play { $card } as a { $as } card.
       *[neither] { $actor } plays { $card } as a { $as } card.
    }
story-missed = The shot misses.

## Checks. Here $card is only a rank and suit.

story-check =
    { $you ->
        [actor] You turn up { $card }.
       *[neither] { $actor } turns up { $card }.
    }
story-check-barrel-match =
    { $you ->
        [actor] Your Barrel holds: { $card }.
       *[neither] { $actor }'s Barrel holds: { $card }.
    }
story-check-barrel-no-match =
    { $you ->
        [actor] Your Barrel is no help: { $card }.
       *[neither] { $actor }'s Barrel is no help: { $card }.
    }
story-check-jourdonnais-match =
    { $you ->
        [actor] You duck in time: { $card }.
       *[neither] { $actor } ducks in time: { $card }.
    }
story-check-jourdonnais-no-match =
    { $you ->
        [actor] You fail to duck: { $card }.
       *[neither] { $actor } fails to duck: { $card }.
    }
story-check-jail-match =
    { $you ->
        [actor] You turn up { $card } and break out of Jail.
       *[neither] { $actor } turns up { $card } and breaks out of Jail.
    }
story-check-jail-no-match =
    { $you ->
        [actor] You turn up { $card } and fail to break out of Jail.
       *[neither] { $actor } turns up { $card } and fails to break out of Jail.
    }
story-check-dynamite-match =
    { $you ->
        [actor] You turn up { $card }, and the Dynamite explodes!
       *[neither] { $actor } turns up { $card }, and the Dynamite explodes!
    }
story-check-dynamite-no-match =
    { $you ->
        [actor] You turn up { $card }: no explosion.
       *[neither] { $actor } turns up { $card }: no explosion.
    }
story-move-dynamite =
    { $you ->
        [target] The Dynamite moves on to you.
       *[neither] The Dynamite moves on to { $target }.
    }
story-move =
    { $you ->
        [actor] You pass { $card } to { $target }.
        [target] { $actor } passes { $card } to you.
       *[neither] { $actor } passes { $card } to { $target }.
    }

## Life

story-hurt =
    { $you ->
        [actor] You lose { $count } life.
       *[neither] { $actor } loses { $count } life.
    }
story-hurt-bang =
    { $you ->
        [actor] You are hit and lose { $count } life.
       *[neither] { $actor } is hit and loses { $count } life.
    }
story-hurt-gatling =
    { $you ->
        [actor] You are hit and lose { $count } life.
       *[neither] { $actor } is hit and loses { $count } life.
    }
story-hurt-duel =
    { $you ->
        [actor] You lose the Duel and { $count } life.
       *[neither] { $actor } loses the Duel and { $count } life.
    }
story-hurt-indians =
    { $you ->
        [actor] You lose { $count } life to the raid.
       *[neither] { $actor } loses { $count } life to the raid.
    }
story-heal =
    { $you ->
        [actor] You regain { $count } life.
       *[neither] { $actor } regains { $count } life.
    }
story-eliminated =
    { $you ->
        [actor]
            { $role ->
                [sheriff] You are eliminated, and the town has no Sheriff.
                [deputy] You are eliminated, and were a Deputy.
                [outlaw] You are eliminated, and were an Outlaw.
               *[renegade] You are eliminated, and were the Renegade.
            }
       *[neither]
            { $role ->
                [sheriff] { $actor } is eliminated, and the town has no Sheriff.
                [deputy] { $actor } is eliminated, and was a Deputy.
                [outlaw] { $actor } is eliminated, and was an Outlaw.
               *[renegade] { $actor } is eliminated, and was the Renegade.
            }
    }

## Taking cards. $actor takes from $target.

story-take-table =
    { $you ->
        [actor] You take { $cards } from { $target }'s table.
        [target] { $actor } takes { $cards } from your table.
       *[neither] { $actor } takes { $cards } from { $target }'s table.
    }
story-take-hand =
    { $you ->
        [actor] You take { $cards } from { $target }'s hand.
        [target] { $actor } takes { $cards } from your hand.
       *[neither] { $actor } takes { $cards } from { $target }'s hand.
    }
story-take-hidden = { $actor } takes a card from { $target }'s hand.
story-panic-table =
    { $you ->
        [actor] You play Panic! and take { $cards } from { $target }'s table.
        [target] { $actor } plays Panic! and takes { $cards } from your table.
       *[neither] { $actor } plays Panic! and takes { $cards } from { $target }'s table.
    }
story-panic-hand =
    { $you ->
        [actor] You play Panic! and take { $cards } from { $target }'s hand.
        [target] { $actor } plays Panic! and takes { $cards } from your hand.
       *[neither] { $actor } plays Panic! and takes { $cards } from { $target }'s hand.
    }
story-panic-hidden = { $actor } plays Panic! and takes a card from { $target }'s hand.
story-panic-self =
    { $you ->
        [actor] You play Panic! and pick up your own { $cards }.
       *[neither] { $actor } plays Panic! and picks up their own { $cards }.
    }
story-inherit =
    { $you ->
        [actor] You inherit { $cards } from { $target }.
        [target] { $actor } inherits { $cards } from you.
       *[neither] { $actor } inherits { $cards } from { $target }.
    }
story-inherit-hidden =
    { $count ->
        [one] { $actor } inherits a card from { $target }'s hand.
       *[other] { $actor } inherits { $count } cards from { $target }'s hand.
    }

## Losing cards. $actor loses them; for Cat Balou, $target played it.

story-discard =
    { $you ->
        [actor] You discard { $cards }.
       *[neither] { $actor } discards { $cards }.
    }
story-discard-replaced =
    { $you ->
        [actor] You drop { $cards }.
       *[neither] { $actor } drops { $cards }.
    }
story-discard-eliminated =
    { $you ->
        [actor] You leave behind { $cards }.
       *[neither] { $actor } leaves behind { $cards }.
    }
story-discard-penalty =
    { $you ->
        [actor] For eliminating a Deputy, you lose { $cards }.
       *[neither] For eliminating a Deputy, { $actor } loses { $cards }.
    }
story-cat-balou-table =
    { $you ->
        [actor] { $target } plays Cat Balou, and you lose { $cards } from your table.
        [target] You play Cat Balou, and { $actor } loses { $cards } from the table.
       *[neither] { $target } plays Cat Balou, and { $actor } loses { $cards } from the table.
    }
story-cat-balou-hand =
    { $you ->
        [actor] { $target } plays Cat Balou, and you lose { $cards } from your hand.
        [target] You play Cat Balou, and { $actor } loses { $cards } from hand.
       *[neither] { $target } plays Cat Balou, and { $actor } loses { $cards } from hand.
    }
story-cat-balou-self =
    { $you ->
        [actor] You play Cat Balou to be rid of { $cards }.
       *[neither] { $actor } plays Cat Balou to be rid of { $cards }.
    }
`,"../../../src/bang/text/locales/en/web-table.ftl":`### The browser's game screen.

table-close = Close
table-log = The story so far
table-chat = Table talk
table-chat-button =
    { $unread ->
        [0] Chat
       *[other] Chat, { $unread } unread
    }
table-pace = Pace: { $pace }
table-pace-short =
    { $pace ->
        [slow] ½×
        [fast] 2×
       *[steady] 1×
    }
table-menu = Menu

## Cards and piles

table-card-label =
    { $suit ->
        [H] { $name }, { $rank } of hearts
        [D] { $name }, { $rank } of diamonds
        [C] { $name }, { $rank } of clubs
       *[S] { $name }, { $rank } of spades
    }
table-unplayable = { $card }, cannot be played now
table-your-hand = Your hand
table-hand-empty = You hold no cards.
table-hand-out = You are out of the game.
table-deck =
    { $count ->
        [one] Deck, 1 card
       *[other] Deck, { $count } cards
    }
table-discards = Discards
table-discard-pile = Discard pile
table-discard-button =
    { $count ->
        [0] Discard pile, empty
       *[other] Discard pile, { $card } on top
    }
table-discard-count =
    { $count ->
        [0] Nothing has been discarded yet.
        [one] One card.
       *[other] { $count } cards, from the top down.
    }
table-on-offer = On offer

## Seats. The short messages have to fit on a portrait or a small tab.

table-seats = The table
table-you = You
table-life = { $life } of { $most } life
table-out = Eliminated
table-hand-size = { $count } in hand
table-range = Range { $range }
table-colt = Armed with the Colt
table-colt-help = The gun that everyone has until they lay a weapon. Its BANG! cards reach distance 1.
table-distance = Distance { $distance }
table-in-play = On the table
table-in-play-list = On the table: { $cards }
table-has-turn = Has the turn
table-flag-turn = Turn
table-away = Not connected
table-away-short = Away
table-bot = A bot is covering
table-bot-short = Bot
table-cover-seat = Let a bot cover this seat
table-suspect = Your hunch
table-suspect-private = Only you see it
table-suspected = You suspect: { $role }

## Your role. These goals have two short lines on a phone.

table-cover = Hide my role
table-uncover = Show my role
table-goal-sheriff = Stop the Outlaws and the Renegade
table-goal-deputy = Keep the Sheriff alive
table-goal-outlaw = Eliminate the Sheriff
table-goal-renegade = Be the last one standing

## The prompt

table-your-turn = Your turn
table-step-target = Choose a target
table-step-steal = Choose a seat to steal from
table-step-loot = Choose the card
table-refusal = { $reason }.
table-put-back = Put the card back
table-loot = { $name }'s cards
table-loot-own = Your own cards
table-loot-hand =
    { $count ->
        [one] The card in hand
       *[other] 1 of { $count } in hand
    }
table-seconds =
    { $seconds ->
        [one] 1 second left
       *[other] { $seconds } seconds left
    }
table-covered = A bot has your seat
table-watching = You are watching.
table-back = I'm back
table-skip = Skip to the end
table-sure = Are you sure?
table-go-back = Go back

## Words that pop up over a seat

table-pop-hurt = -{ $amount } life
table-pop-heal = +{ $amount } life
table-pop-missed = Missed!
table-pop-skip = Stays in Jail
table-pop-eliminated = Eliminated

## The ending

table-ending-title =
    { $side ->
        [law] The law wins
        [outlaws] The Outlaws win
       *[renegade] The Renegade wins
    }
table-ending-line =
    { $you ->
        [yes] { $role } (you)
       *[no] { $role }
    }{ $alive ->
        [no] , eliminated
       *[yes] { "" }
    }
table-winner = Winner
table-again = Play again
table-next-open = A new table is open for this company.
table-next-follow = Go to the new table
table-see-table = See the table
table-results = Results
`,"../../../src/bang/text/locales/en/web.ftl":`### The browser's pages around the game: the first page, the lobby, chat and the table's menu.

title = BANG!
title-asked = Your move · BANG!
to-first-page = Back to the first page
your-name = Your name
just-now = just now

## The first page

home-tagline = Hidden roles · Loaded guns
home-play-now = Play now
home-play-now-note = against bots
home-friends = Play with friends
home-friends-note = by link, with no accounts
home-friends-help = You get a link to send round. Bots take any seats that are left.
home-open-table = Open a table
home-notice = This project is unofficial and non-commercial. BANG! is a trademark of daVinci Editrice. None of the publisher's art, logo or card wording is used.
home-credits = The pictures were made for this project. The type is Rye, by Sorkin Type, and Bitter, by the Bitter Project Authors, both under the SIL Open Font License.
home-licences = Licences

resume = Your unfinished games
resume-lobby = Not started yet
resume-people = { $names }
resume-asked = Your move
resume-hide = Take this game off the list: { $title }
resume-more = Older games

how = How to play
how-roles = Everyone is dealt a role, and only the Sheriff's is shown. Work out who is on your side from who shoots whom.
how-step-turn = Take your turn
how-step-turn-text = Draw 2 cards and play as many as you like. At the end, keep no more cards than you have life.
how-step-shoot = Shoot
how-step-shoot-text = One BANG! a turn, at anyone in range. Your Colt reaches your neighbours; better guns reach further.
how-step-survive = Stay alive
how-step-survive-text = A Missed! stops a shot, and a Beer gives back 1 life. Lose your last, and you are out with your role shown.
how-rest = That is enough to start. At the table, every card explains itself.

## Options

options = Options
option-seats = Seats
option-bots = Bots
option-sets = Sets
option-pace = Pace of the bots
option-clock = Clock
option-role = Your role
option-character = Your character
option-dealt = Any
option-practice-hint = For practice against bots. With friends, both are dealt at random.
bot-random = Random
bot-easy = Easy
bot-normal = Normal
bot-hard = Hard
set-base = Base game
pace-slow = Slow
pace-steady = Normal
pace-fast = Fast
clock-automatic = Auto
clock-off = Off
clock-seconds = { $seconds } s
clock-automatic-hint = Off against bots, and on once a friend sits down.
clock-on-hint = After { $seconds } seconds over one decision, a bot plays for that person until they are back.
clock-off-hint = Everyone may take as long as they like.
summary-seats = { $count } seats
summary-bots = { $level } bots
summary-clock = { $seconds } s clock

## The lobby

lobby-title = { $host }'s table
lobby-title-unnamed = An open table
lobby-join = Pull up a chair
lobby-join-help = You are invited to a game of BANG! All you need is a name.
lobby-sit = Sit down
lobby-full = Every seat is taken
lobby-full-help = Stay on this page to watch the game. If a seat comes free, you can take it.
lobby-seats = At the table
lobby-count =
    { $watchers ->
        [0] { $people } of { $seats }
       *[other] { $people } of { $seats } · { $watchers } watching
    }
lobby-leave = Give up my seat
lobby-start =
    { $bots ->
        [0] Start the game
        [one] Start with 1 bot
       *[other] Start with { $bots } bots
    }
lobby-waiting = You have a seat. Waiting for { $host } to start.
lobby-waiting-unnamed = You have a seat. Waiting for the host to start.
seat-you = You
seat-host = Host
seat-away = Away
seat-open = Open seat
seat-open-note = for a friend or a bot
seat-remove = Remove { $name }

## Links

invite = Invite your friends
invite-link = Invitation link
invite-help = Send them the link, or let them scan this. They type a name and sit down.
invite-watchers = Invite someone to watch
invite-watchers-help = Anyone with the link can watch. They see no hands and no hidden roles.
watchers = { $count } watching
share = Share
share-qr = The link as a QR code
share-copy = Copy link
share-copied = Copied
share-copy-by-hand = This browser will not copy for you. The link is selected: copy it by hand.
share-local-only = This link works only on this computer.
# The command follows.
share-local-only-help = To let other devices on your network in, stop the program and start it again like this. Your table will still be here.

## Chat

chat = Table talk
chat-empty = Nobody has said a word yet.
chat-message = Message
chat-placeholder = Say something
chat-send = Send
chat-watching = Only people with a seat can talk.

## The table's menu

menu-seat-kept = Your seat is kept, and the game is listed there.
cover = Have a bot cover for someone
cover-help = The bot plays their seat until they come back.
cover-person = Cover for { $name }
cover-absent = Cover for { $name }, who is away
cover-done = A bot is covering for { $name }

transfer = Move my seat to another device
transfer-help = Carry on from a phone or another browser. This one then loses the seat.
transfer-ask = Show a code
transfer-link = Link that moves your seat
transfer-scan = Scan this with the other device, or open the link there.
transfer-type = Or open this table there, choose “Move a seat to this device”, and type:
transfer-expiry =
    { $minutes ->
        [one] It works once, within a minute. Whoever uses it gets your seat.
       *[other] It works once, within { $minutes } minutes. Whoever uses it gets your seat.
    }
claim = Move a seat to this device
claim-code = Code
claim-take = Take the seat
claim-help = Get the code on the device that has the seat, under “Move my seat to another device”.
claim-seated = You already have a seat here
claim-seated-help = A browser holds one seat at a table. If you take the one in this link, you lose the one that you have.
claim-keep = Keep my seat
claim-swap = Take the seat in the link

## When something is wrong

finding-table = Finding your table…
link-lost = Connection lost.
link-lost-help = Trying again…
gone-table = No such table
gone-table-help = Nothing here but tumbleweed. Check that you have the whole link, or ask for a new one.
gone-seat = You no longer have this seat
gone-seat-moved = It was moved to another device, and the game goes on there.
gone-seat-removed = The host removed it, or it was moved to another device.
gone-seat-watch = Look in on the table
stopped = This table has stopped
stopped-help = The server met a fault in this game. The game is kept, and will be tried again when the server restarts.
stopped-retry = Try again
refused = The server turned this page away
crashed = This page tripped up
crashed-help = Your game is safe on the server.
crashed-retry = Back to the table
storage-refused = This browser will not save your seat. Keep the page open until the game ends.

## Refusals, by the server's code. Any other is shown in the server's own words.

error-offline = The server cannot be reached. Try again in a moment.
error-stale = The game had already moved on.
error-too-fast = Easy, partner. Try again in a moment.
error-table-full = Every seat is taken, but you can watch.
error-started = The game has already started.
error-bad-code = That code is wrong, used or too old. Ask for a new one.
error-storage = The server could not save that; its disk may be full. Nothing is lost. Try again.
`}),vp=new _f(`en`,{useIsolating:!1});for(let e of Object.values(_p))vp.addResource(new hp(e));var yp=/[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]/;function bp(e){return vp.hasMessage(e)}function Z(e,t={}){let n=vp.getMessage(e)?.value;if(!n)return console.error(`No such message: ${e}`),e;let r=Object.fromEntries(Object.entries(t).map(([e,t])=>[e,wp(t)])),i=[],a=vp.formatPattern(n,r,i);for(let t of i)console.error(`${e}: ${t.message}`);return a}function xp(e){return typeof e==`string`?e:Z(e.id,e.args)}function Sp(e){let t=e.length?String(wp(e[0])):``;for(let n=1;n<e.length;n++)t=Z(n===e.length-1?`list-last`:`list-next`,{list:t,item:e[n]});return t}function Cp(e){let t=Math.floor((Date.now()/1e3-e)/60);if(t<1)return Z(`just-now`);let n=new Intl.RelativeTimeFormat(vp.locales,{numeric:`auto`});if(t<60)return n.format(-t,`minute`);let r=Math.floor(t/60);return r<24?n.format(-r,`hour`):n.format(-Math.floor(r/24),`day`)}function wp(e){return typeof e==`number`?e:typeof e==`string`?yp.test(e)?`⁨${e}⁩`:e:Array.isArray(e)?Sp(e):xp(e)}var Tp=1e4,Ep=class extends Error{code;constructor(e){super(e.message),this.code=e.error}};function em(e,...t){return e instanceof Ep&&t.includes(e.code)}function tm(e){if(!(e instanceof Ep))throw e;return bp(`error-${e.code}`)?Z(`error-${e.code}`):e.message}async function nm(e,t,n=null,r){let i={},a,o;n&&(i.Authorization=`Bearer ${n}`),r&&(i[`Content-Type`]=`application/json`);try{a=await fetch(`/api/${t}`,{method:e,headers:i,body:r&&JSON.stringify(r),signal:AbortSignal.timeout(Tp)}),o=await a.json()}catch(e){throw new Ep({error:`offline`,message:String(e)})}if(!a.ok)throw new Ep(o);return o}var rm=null;function im(){return rm??=nm(`GET`,`info`).catch(e=>{throw rm=null,e})}function am(e){return nm(`POST`,`tables`,null,e)}function om(e,t){let n=`tables/${encodeURIComponent(e)}`,r=(e,r)=>nm(`POST`,`${n}/${e}`,t,r);return{summary:()=>nm(`GET`,`${n}/summary`,t),setOptions:e=>nm(`PATCH`,n,t,e),join:e=>r(`seats`,e),remove:e=>nm(`DELETE`,`${n}/seats/${e}`,t),start:()=>r(`start`),play:e=>r(`moves`,e),say:e=>r(`chat`,e),mark:e=>r(`marks`,e),cover:e=>r(`cover`,e),comeBack:()=>r(`return`),skip:()=>r(`skip`),transfer:()=>r(`transfer`),claim:e=>r(`claim`,e),again:()=>r(`again`)}}var sm=j(null);function cm(){return B(sm)||im().then(e=>M(sm,e),()=>{}),B(sm)}var lm=`bang:`,um=new Map;function dm(e){try{return um.get(e)??localStorage.getItem(lm+e)}catch{return null}}function fm(e,t){try{return localStorage.setItem(lm+e,t),um.delete(e),!0}catch{return um.set(e,t),!1}}function pm(e){um.delete(e);try{localStorage.removeItem(lm+e)}catch{}}function mm(e){let t=new Set([...um.keys()].map(e=>lm+e));try{for(let e of Object.keys(localStorage))t.add(e)}catch{}let n=lm+e;return[...t].filter(e=>e.startsWith(n)).map(e=>e.slice(n.length))}var hm=5e3,gm=Cr([]);function _m(e){gm.includes(e)||(gm.push(e),setTimeout(()=>gm.shift(),hm))}function vm(e){return dm(`token:${e}`)}function ym({table:e,token:t}){fm(`token:${e}`,t)||_m(Z(`storage-refused`)),bm(e)}function bm(e){fm(`visit:${e}`,String(Date.now()))}function xm(e){pm(`visit:${e}`)}function Sm(e){pm(`token:${e}`),xm(e)}var Cm=Cr({table:wm(),visit:0});function wm(){return/^\/t\/([^/]+)/.exec(location.pathname)?.[1]??null}function Tm(){Cm.table=wm(),Cm.visit++}function Em(e){e!==location.pathname&&history.pushState(null,``,e),Tm(),scrollTo(0,0)}function eh(e){ym(e),Em(`/t/${e.table}`)}function th(e){e.ctrlKey||e.metaKey||e.shiftKey||e.altKey||(e.preventDefault(),Em(e.currentTarget.pathname))}addEventListener(`popstate`,Tm);var nh=U(`<form class="field"><label class="caption"> </label> <div class="field-row"><input required="" pattern=".*\\S.*" autocomplete="nickname" enterkeyhint="go" dir="auto" spellcheck="false"/> <button class="button primary"> </button></div></form>`);function rh(e,t){let n=sl();D(t,!0);let r=j(Cr(dm(`name`)??``));var i=nh(),a=N(i),o=F(a,!0),s=I(a,2),c=N(s);Tu(c),ao(c,!0);var l=F(I(c,2),!0);E(s),E(i),L((e,r)=>{X(a,`for`,n),G(o,e),X(c,`id`,n),X(c,`maxlength`,r),c.dir=c.dir,G(l,t.action)},[()=>Z(`your-name`),()=>cm()?.name_limit]),Sc(`submit`,i,function(e){e.preventDefault(),fm(`name`,B(r).trim()),t.onname(B(r).trim())}),rd(c,()=>B(r),e=>M(r,e)),W(e,i),O()}var ih=[{name:`slow`,delay:2},{name:`steady`,delay:1},{name:`fast`,delay:.5}],ah=[30,60,120];function oh(e){return bp(`bot-${e}`)?Z(`bot-${e}`):e}function sh({players:e,bot:t,clock:n}){let r=[];return e&&r.push(Z(`summary-seats`,{count:e})),t&&r.push(Z(`summary-bots`,{level:oh(t)})),n&&r.push(Z(`summary-clock`,{seconds:n})),r}var ch=U(`<details class="svelte-xr0o0b"><summary class="svelte-xr0o0b"><b> </b> <span class="summary svelte-xr0o0b"> </span> <span class="arrow svelte-xr0o0b"></span></summary> <div class="stack inside svelte-xr0o0b"><!></div></details>`);function lh(e,t){D(t,!0);let n=md(t,`summary`,19,()=>[]);var r=ch(),i=N(r),a=N(i),o=F(a,!0),s=F(I(a,2),!0);Ce(2),E(i);var c=I(i,2);du(N(c),()=>t.children),E(c),E(r),L(e=>{G(o,t.title),G(s,e)},[()=>n().join(` · `)]),W(e,r),O()}var uh=U(`<label><input type="radio"/> </label>`),dh=U(`<p class="hint"> </p>`),fh=U(`<fieldset class="field"><legend class="caption"> </legend> <div class="segments"></div> <!></fieldset>`);function ph(e,t){let n=sl();D(t,!0);let r=k(()=>t.value);async function i(e){M(r,e),await t.onchange(e)===!1&&M(r,t.value)}var a=fh(),o=N(a),s=F(o,!0),c=I(o,2);J(c,21,()=>t.choices,e=>e.value,(e,t)=>{var a=uh(),o=N(a);Tu(o);var s=I(o);E(a),L(()=>{X(o,`name`,n),Eu(o,B(t).value===B(r)),G(s,` ${B(t).label??``}`)}),V(`change`,o,()=>i(B(t).value)),W(e,a)}),E(c);var l=I(c,2),u=e=>{var r=dh(),i=F(r,!0);L(()=>{X(r,`id`,`${n}-hint`),G(i,t.hint)}),W(e,r)};K(l,e=>{t.hint&&e(u)}),E(a),L(()=>{X(a,`aria-describedby`,t.hint&&`${n}-hint`),G(s,t.legend)}),W(e,a),O()}H([`change`]);var mh=U(`<!> <!>`,1);function hh(e,t){D(t,!0);let n=md(t,`automatic`,3,!1),r=ih.map(({name:e,delay:t})=>({value:t,label:Z(`pace-${e}`)})),i=k(()=>[...n()?[{value:void 0,label:Z(`clock-automatic`)}]:[],{value:null,label:Z(`clock-off`)},...ah.map(e=>({value:e,label:Z(`clock-seconds`,{seconds:e})}))]),a=k(()=>t.options.clock===void 0?Z(`clock-automatic-hint`):t.options.clock?Z(`clock-on-hint`,{seconds:t.options.clock}):Z(`clock-off-hint`));var o=mh(),s=P(o);{let e=k(()=>Z(`option-pace`));ph(s,{get legend(){return B(e)},get choices(){return r},get value(){return t.options.bot_delay},onchange:e=>t.onchange({bot_delay:e})})}var c=I(s,2);{let e=k(()=>Z(`option-clock`));ph(c,{get legend(){return B(e)},get choices(){return B(i)},get value(){return t.options.clock},onchange:e=>t.onchange({clock:e}),get hint(){return B(a)}})}W(e,o),O()}var gh=U(`<label><input type="checkbox"/> </label>`),_h=U(`<fieldset class="field"><legend class="caption"> </legend> <div class="segments"></div></fieldset>`),vh=U(`<!> <!> <!> <!>`,1);function yh(e,t){D(t,!0);let n=k(()=>t.options.sets??t.info.sets.slice(0,1));var r=vh(),i=P(r);{let e=k(()=>Z(`option-seats`)),n=k(()=>Object.keys(t.info.roles).map(e=>({value:Number(e),label:e})));ph(i,{get legend(){return B(e)},get choices(){return B(n)},get value(){return t.options.players},onchange:e=>t.onchange({players:e})})}var a=I(i,2);{let e=k(()=>Z(`option-bots`)),n=k(()=>t.info.bots.map(e=>({value:e,label:oh(e)})));ph(a,{get legend(){return B(e)},get choices(){return B(n)},get value(){return t.options.bot},onchange:e=>t.onchange({bot:e})})}var o=I(a,2),s=e=>{var r=_h(),i=N(r),a=F(i,!0),o=I(i,2);J(o,22,()=>t.info.sets,e=>e,(e,r,i)=>{var a=gh(),o=N(a);Tu(o);var s=I(o);E(a),L((e,t)=>{Eu(o,e),o.disabled=B(i)===0,G(s,` ${t??``}`)},[()=>B(n).includes(r),()=>{var e=r;return bp(`set-${e}`)?Z(`set-${e}`):e}]),V(`change`,o,()=>function(e){t.onchange({sets:t.info.sets.filter(t=>B(n).includes(t)!==(t===e))})}(r)),W(e,a)}),E(o),E(r),L(e=>G(a,e),[()=>Z(`option-sets`)]),W(e,r)};K(o,e=>{t.info.sets.length>1&&e(s)}),hh(I(o,2),{get options(){return t.options},get onchange(){return t.onchange},get automatic(){return t.automatic}}),W(e,r),O()}H([`change`]);var bh={close:`M6 6l12 12M18 6L6 18`,menu:`M4 6h16M4 12h16M4 18h16`,log:`M6 3h13v18H6zM10 8h5M10 12h5M10 16h3`,chat:`M4 5h16v11h-9l-4 4v-4H4z`,hand:`M10 4l10 2-3 15-10-2zM6.5 6L3 7l2.5 11`,distance:`M2 12h20M7 7l-5 5 5 5M17 7l5 5-5 5`,sight:`M12 5a7 7 0 100 14 7 7 0 000-14zM12 1v7M12 16v7M1 12h7M16 12h7`,eye:`M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 100 4 2 2 0 000-4z`,covered:`M2 9c5 8 15 8 20 0M12 15v4M6 13.5L4 17M18 13.5l2 3.5`,clock:`M12 5a8 8 0 100 16 8 8 0 000-16zM12 9v4l3 2M10 2h4`,away:`M9 3v5M15 3v5M6 8h12v4a6 6 0 01-12 0zM12 18v4M3 3l18 18`,bot:`M5 8h14v12H5zM12 8V3M9 13v2M15 13v2M2 13v3M22 13v3`,pace:`M6 6l6 6-6 6M13 6l6 6-6 6`,check:`M4 13l5 5L20 6`,star:`M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z`},xh=al(`<svg viewBox="0 0 24 24" aria-hidden="true" class="svelte-123hemx"><path></path></svg>`);function Q(e,t){var n=xh(),r=F(n);L(()=>X(r,`d`,bh[t.name])),W(e,n)}var Sh=U(`<dialog><div class="panel svelte-1v9wgu6"><header class="svelte-1v9wgu6"><h2 class="svelte-1v9wgu6"> </h2> <button class="button icon quiet svelte-1v9wgu6"><!></button></header> <div class="body svelte-1v9wgu6"><!></div></div></dialog>`);function Ch(e,t){let n=sl();D(t,!0);let r=md(t,`wide`,3,!1),i,a=document.activeElement;hd(()=>(i.showModal(),()=>{a instanceof HTMLElement&&queueMicrotask(()=>a.focus())}));var o=Sh(),s=N(o),c=N(s),l=N(c),u=F(l,!0),d=I(l,2);Q(N(d),{name:`close`}),E(d),E(c);var f=I(c,2);du(N(f),()=>t.children),E(f),E(s),E(o),dd(o,e=>i=e,()=>i),L(e=>{Y(o,1,q({wide:r()}),`svelte-1v9wgu6`),X(o,`aria-labelledby`,n),X(l,`id`,n),G(u,t.title),X(d,`aria-label`,e)},[()=>Z(`table-close`)]),Sc(`close`,o,()=>t.onclose()),V(`click`,o,e=>e.target===i&&i.close()),V(`click`,d,()=>i.close()),W(e,o),O()}H([`click`]);var wh=Object.assign({"../art/back.svg":`/assets/back-BoCIgQXj.svg`,"../art/cards/bang.svg":`/assets/bang-C3pkYHg9.svg`,"../art/cards/barrel.svg":`/assets/barrel-D78TbKuC.svg`,"../art/cards/beer.svg":`/assets/beer-7p51BeEl.svg`,"../art/cards/cat-balou.svg":`/assets/cat-balou-DsmuRpN7.svg`,"../art/cards/colt.svg":`/assets/colt-BuZDXDkp.svg`,"../art/cards/duel.svg":`/assets/duel-D_uEFrmd.svg`,"../art/cards/dynamite.svg":`/assets/dynamite-BiSZ9e9i.svg`,"../art/cards/gatling.svg":`/assets/gatling-qeTX42Wc.svg`,"../art/cards/general-store.svg":`/assets/general-store-BsMOwBxV.svg`,"../art/cards/indians.svg":`/assets/indians-ByT2OB0R.svg`,"../art/cards/jail.svg":`/assets/jail-CCwGk51Z.svg`,"../art/cards/missed.svg":`/assets/missed-yKqh6X3g.svg`,"../art/cards/mustang.svg":`/assets/mustang-BjoZmYFt.svg`,"../art/cards/panic.svg":`/assets/panic-CG7-1FSr.svg`,"../art/cards/remington.svg":`/assets/remington-5ApTFhy2.svg`,"../art/cards/rev-carabine.svg":`/assets/rev-carabine-ONCHoJWo.svg`,"../art/cards/saloon.svg":`/assets/saloon-BQONl4q2.svg`,"../art/cards/schofield.svg":`/assets/schofield-D8PlXiSY.svg`,"../art/cards/scope.svg":`/assets/scope-CkFoalP7.svg`,"../art/cards/stagecoach.svg":`/assets/stagecoach-BnB4qglg.svg`,"../art/cards/volcanic.svg":`/assets/volcanic-Btki2v4E.svg`,"../art/cards/wells-fargo.svg":`/assets/wells-fargo-ewLVUTjj.svg`,"../art/cards/winchester.svg":`/assets/winchester-BJm2bWyF.svg`,"../art/characters/bart-cassidy.svg":`/assets/bart-cassidy-DoE4Pcg_.svg`,"../art/characters/black-jack.svg":`/assets/black-jack-C1ez7dbC.svg`,"../art/characters/calamity-janet.svg":`/assets/calamity-janet-BtpVvclb.svg`,"../art/characters/el-gringo.svg":`/assets/el-gringo-BnzxTa-j.svg`,"../art/characters/jesse-jones.svg":`/assets/jesse-jones-DzxDNEB-.svg`,"../art/characters/jourdonnais.svg":`/assets/jourdonnais-DYE3ruKF.svg`,"../art/characters/kit-carlson.svg":`/assets/kit-carlson-DD1-u9UW.svg`,"../art/characters/lucky-duke.svg":`/assets/lucky-duke-DXD8Wxyp.svg`,"../art/characters/none.svg":`/assets/none-PWppCsDb.svg`,"../art/characters/paul-regret.svg":`/assets/paul-regret-C4phyCZq.svg`,"../art/characters/pedro-ramirez.svg":`/assets/pedro-ramirez-CKtcGLRz.svg`,"../art/characters/rose-doolan.svg":`/assets/rose-doolan-IkKa_bLn.svg`,"../art/characters/sid-ketchum.svg":`/assets/sid-ketchum-BreO1rVQ.svg`,"../art/characters/slab-the-killer.svg":`/assets/slab-the-killer-DIdryRdj.svg`,"../art/characters/suzy-lafayette.svg":`/assets/suzy-lafayette-G2TcyUK1.svg`,"../art/characters/vulture-sam.svg":`/assets/vulture-sam-CJAYKn4s.svg`,"../art/characters/willy-the-kid.svg":`/assets/willy-the-kid-DEfQrreO.svg`,"../art/roles/deputy.svg":`/assets/deputy-DkUqH1HO.svg`,"../art/roles/outlaw.svg":`/assets/outlaw-BCDDWZAc.svg`,"../art/roles/renegade.svg":`/assets/renegade-Cv1PJtii.svg`,"../art/roles/sheriff.svg":`/assets/sheriff-qYbmYpbP.svg`}),Th=wh[`../art/back.svg`],Eh=j([]),eg=!1;function tg(e){return B(Eh).find(t=>t.name===e)??{name:e,border:`brown`,range:null}}function ng(e){let[t=``,n=``]=e.split(`:`);return{name:t,rank:n.slice(0,-1),suit:n.slice(-1)}}function rg(e){return Z(`name-${ng(e).name}`)}function ig(e){let{rank:t,suit:n}=ng(e);return t?Z(`table-card-label`,{name:rg(e),rank:t,suit:n}):rg(e)}var ag=U(`<img alt="" draggable="false" class="svelte-16o25pw"/>`),og=U(`<span class="svelte-16o25pw"><!></span>`);function sg(e,t){D(t,!0);let n=k(()=>function(e,t){return wh[`../art/${e}/${t}.svg`]}(t.gallery,t.name));var r=ol(),i=P(r),a=e=>{var t=ag();L(()=>X(t,`src`,B(n))),W(e,t)},o=e=>{var t=og();Q(N(t),{name:`star`}),E(t),W(e,t)};K(i,e=>{B(n)?e(a):e(o,-1)}),W(e,r),O()}var cg=al(`<svg viewBox="0 0 20 20" aria-hidden="true" class="svelte-g022fl"><path></path></svg>`),lg=U(`<span> <!></span>`),ug=U(`<span class="range svelte-1nzzoms"><!> </span>`),dg=U(`<span class="rules svelte-1nzzoms"> </span>`),fg=U(`<span role="img"><span class="face svelte-1nzzoms"><span><span class="svelte-1nzzoms"> </span></span> <span class="paper svelte-1nzzoms"><span class="picture svelte-1nzzoms"><!></span> <!> <!> <!></span></span></span>`),pg=U(`<img alt="" draggable="false" class="svelte-1nzzoms"/>`),mg=U(`<span class="card back svelte-1nzzoms"><!></span>`);function hg(e,t){D(t,!0);let n=md(t,`card`,3,null),r=md(t,`rules`,3,!0);eg||(eg=!0,im().then(e=>M(Eh,e.cards),()=>eg=!1));let i=k(()=>ng(n()??``)),a=k(()=>B(i).name),o=k(()=>B(i).rank),s=k(()=>B(i).suit),c=k(()=>n()?Z(`name-${B(a)}`):``),l=k(()=>tg(B(a))),u=j(0),d=k(()=>t.inSight?Math.min(1,(t.inSight-5)/B(u)):1);var f=ol(),p=P(f),m=e=>{var t=fg(),i=N(t),f=N(i),p=N(f);let m;var h=F(p,!0);E(f);var g=I(f,2),_=N(g);sg(N(_),{gallery:`cards`,get name(){return B(a)}}),E(_);var v=I(_,2),y=e=>{var t=lg(),n=N(t,!0);(function(e,t){let n={H:`M10 19C4 13 1 10 1 6.2 1 1 8 0 10 5c2-5 9-4 9 1.2C19 10 16 13 10 19z`,D:`M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z`,S:`M10 0c4 5 9 7.5 9 11.5 0 4.5-6 5-8 2 0 3 1 4.5 3 6H6c2-1.5 3-3 3-6-2 3-8 2.5-8-2C1 7.5 6 5 10 0z`,C:`M7 8a4.3 4.3 0 116 0 4.3 4.3 0 11-2 6c0 3 1 4 3 5.5H6C8 18 9 17 9 14a4.3 4.3 0 11-2-6z`};var r=cg(),i=F(r);L(()=>X(i,`d`,n[t.suit])),W(e,r)})(I(n),{get suit(){return B(s)}}),E(t),L(()=>{Y(t,1,q([`index`,{red:B(s)===`H`||B(s)===`D`}]),`svelte-1nzzoms`),G(n,B(o))}),W(e,t)};K(v,e=>{B(o)&&e(y)});var b=I(v,2),x=e=>{var t=ug(),n=N(t);Q(n,{name:`sight`});var r=I(n,1,!0);E(t),L(()=>G(r,B(l).range)),W(e,t)};K(b,e=>{B(l).range!==null&&e(x)});var S=I(b,2),C=e=>{var t=dg(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`help-${B(a)}`)]),W(e,t)};K(S,e=>{r()&&e(C)}),E(g),E(i),E(t),L(e=>{Y(t,1,`card ${B(l).border??``}`,`svelte-1nzzoms`),X(t,`aria-label`,e),Y(f,1,q([`name`,{long:B(c).length>11}]),`svelte-1nzzoms`),m=hu(p,``,m,{scale:`${B(d)??``} 1`}),G(h,B(c))},[()=>ig(n())]),ld(p,`offsetWidth`,e=>M(u,e)),W(e,t)},h=e=>{var t=mg(),n=N(t),r=e=>{var t=pg();L(()=>X(t,`src`,Th)),W(e,t)};K(n,e=>{Th&&e(r)}),E(t),W(e,t)};K(p,e=>{n()?e(m):e(h,-1)}),W(e,f),O()}var gg=U(`<div aria-hidden="true" class="svelte-1lm4iih"></div>`);function _g(e){W(e,gg())}var vg=U(`<div class="held svelte-ryqfpj"><!></div>`),yg=U(`<header class="svelte-ryqfpj"><!> <div class="sign svelte-ryqfpj"><div class="board svelte-ryqfpj"><h1 class="svelte-ryqfpj"> </h1> <p class="svelte-ryqfpj"> </p></div></div> <div class="hand svelte-ryqfpj" aria-hidden="true"></div></header>`);function bg(e,t){D(t,!0);let n=[`mustang:8H`,`beer:6H`,`bang:AS`,`missed:KC`,`dynamite:2H`];var r=yg(),i=N(r);_g(i,{});var a=I(i,2),o=N(a),s=N(o),c=F(s,!0),l=F(I(s,2),!0);E(o),E(a);var u=I(a,2);J(u,22,()=>n,e=>e,(e,t,r)=>{let i=k(()=>B(r)-(n.length-1)/2);var a=vg();let o;hg(N(a),{get card(){return t},rules:!1}),E(a),L(e=>o=hu(a,``,o,{"--place":B(i),"z-index":e}),[()=>n.length-Math.abs(B(i))]),W(e,a)}),E(u),E(r),L((e,t)=>{G(c,e),G(l,t)},[()=>Z(`title`),()=>Z(`home-tagline`)]),W(e,r),O()}var xg=U(`<li><span class="picture svelte-qqvssm"><!></span> <h3 class="svelte-qqvssm"> </h3> <p class="svelte-qqvssm"> </p></li>`),Sg=U(`<li class="panel svelte-qqvssm"><span class="picture svelte-qqvssm"><!></span> <div><h3 class="svelte-qqvssm"> </h3> <p class="svelte-qqvssm"> </p></div></li>`),Cg=U(`<section class="svelte-qqvssm"><h2 class="svelte-qqvssm"> </h2> <p class="lead svelte-qqvssm"> </p> <ul class="roles svelte-qqvssm"></ul> <ol class="steps svelte-qqvssm"></ol> <p class="lead svelte-qqvssm"> </p></section>`);function wg(e,t){D(t,!0);let n=[`sheriff`,`deputy`,`outlaw`,`renegade`],r=[{topic:`turn`,picture:`stagecoach`},{topic:`shoot`,picture:`bang`},{topic:`survive`,picture:`beer`}];var i=Cg(),a=N(i),o=F(a,!0),s=I(a,2),c=F(s,!0),l=I(s,2);J(l,20,()=>n,e=>e,(e,t)=>{var n=xg(),r=N(n);sg(N(r),{gallery:`roles`,get name(){return t}}),E(r);var i=I(r,2),a=F(i,!0),o=F(I(i,2),!0);E(n),L((e,t)=>{G(a,e),G(o,t)},[()=>Z(`name-${t}`),()=>Z(`goal-${t}`)]),W(e,n)}),E(l);var u=I(l,2);J(u,21,()=>r,({topic:e,picture:t})=>e,(e,t)=>{let n=()=>B(t).topic,r=()=>B(t).picture;var i=Sg(),a=N(i);sg(N(a),{gallery:`cards`,get name(){return r()}}),E(a);var o=I(a,2),s=N(o),c=F(s,!0),l=F(I(s,2),!0);E(o),E(i),L((e,t)=>{G(c,e),G(l,t)},[()=>Z(`how-step-${n()}`),()=>Z(`how-step-${n()}-text`)]),W(e,i)}),E(u);var d=F(I(u,2),!0);E(i),L((e,t,n)=>{G(o,e),G(c,t),G(d,n)},[()=>Z(`how`),()=>Z(`how-roles`),()=>Z(`how-rest`)]),W(e,i),O()}var Tg=U(`<option> </option>`),Eg=U(`<div><label class="caption"> </label> <select><option> </option><!></select></div>`),e_=U(`<p class="hint"><b> </b></p>`),t_=U(`<div class="field"><div class="pickers svelte-aokgzw"></div> <!> <p class="hint"> </p></div>`);function n_(e,t){let n=sl();D(t,!0);let r=k(()=>t.info.roles[String(t.options.players)].filter((e,t,n)=>n.indexOf(e)===t)),i=k(()=>[{key:`role`,label:Z(`option-role`),names:B(r)},{key:`character`,label:Z(`option-character`),names:t.info.characters.map(({name:e})=>e)}]);var a=t_(),o=N(a);J(o,21,()=>B(i),({key:e,label:t,names:n})=>e,(e,r)=>{let i=()=>B(r).key,a=()=>B(r).label,o=()=>B(r).names;var s=Eg(),c=N(s),l=F(c,!0),u=I(c,2),d=N(u),f=F(d,!0);d.value=d.__value=``,J(I(d),16,o,e=>e,(e,t)=>{var n=Tg(),r=F(n,!0),i={};L(e=>{G(r,e),i!==(i=t)&&(n.value=(n.__value=i)??``)},[()=>Z(`name-${t}`)]),W(e,n)}),E(u);var p;yu(u),E(s),L(e=>{X(c,`for`,`${n}-${i()??``}`),G(l,a()),X(u,`id`,`${n}-${i()??``}`),G(f,e),p!==(p=t.options[i()]??``)&&(u.value=(u.__value=p)??``,vu(u,p))},[()=>Z(`option-dealt`)]),V(`change`,u,e=>t.onchange({[i()]:e.currentTarget.value||void 0})),W(e,s)}),E(o);var s=I(o,2),c=e=>{var n=e_(),r=F(N(n),!0);E(n),L(e=>G(r,e),[()=>Z(`help-${t.options.character}`)]),W(e,n)};K(s,e=>{t.options.character&&e(c)});var l=F(I(s,2),!0);E(a),L(e=>G(l,e),[()=>Z(`option-practice-hint`)]),W(e,a),O()}H([`change`]);var r_=U(`<span class="asked svelte-r5041a"> </span>`),i_=U(`<li class="svelte-r5041a"><a class="svelte-r5041a"><span class="portrait svelte-r5041a"><!></span> <span class="words svelte-r5041a"><b class="svelte-r5041a"> </b> <small class="svelte-r5041a"> </small></span> <!></a> <button class="button icon quiet svelte-r5041a"><!></button></li>`),a_=U(`<section aria-labelledby="resume"><h2 id="resume" class="svelte-r5041a"> </h2> <ul class="svelte-r5041a"></ul></section>`),o_=U(`<button class="button quiet"> </button>`),s_=U(`<!> <!>`,1);function c_(e,t){D(t,!0);let n=j(function(){let e=e=>Number(dm(`visit:${e}`));return mm(`visit:`).sort((t,n)=>e(n)-e(t))}()),r=j([]);async function i(e){try{let t=await om(e,vm(e)).summary();if(t.status!==`over`)return[t];xm(e)}catch(t){em(t,`no-table`,`no-token`,`bad-token`)&&xm(e)}return[]}async function a(){let e=B(n).slice(0,4);M(n,B(n).slice(4));let t=(await Promise.all(e.map(i))).flat();M(r,[...B(r),...t])}function o({table:e}){xm(e),M(r,B(r).filter(t=>t.table!==e))}function s({names:e,players:t,updated:n}){return`${e.length>1?Z(`resume-people`,{names:e}):Z(`summary-seats`,{count:t})} · ${Cp(n)}`}hd(a);var c=s_(),l=P(c),u=e=>{var t=a_(),n=N(t),i=F(n,!0),a=I(n,2);J(a,21,()=>B(r),e=>e.table,(e,t)=>{let n=k(()=>B(t).character?Z(`name-${B(t).character}`):Z(`resume-lobby`));var r=i_(),i=N(r),a=N(i),c=N(a);{let e=k(()=>B(t).character??``);sg(c,{gallery:`characters`,get name(){return B(e)}})}E(a);var l=I(a,2),u=N(l),d=F(u,!0),f=F(I(u,2),!0);E(l);var p=I(l,2),m=e=>{var t=r_(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`resume-asked`)]),W(e,t)};K(p,e=>{B(t).asked&&e(m)}),E(i);var h=I(i,2);Q(N(h),{name:`close`}),E(h),E(r),L((e,r)=>{X(i,`href`,`/t/${B(t).table??``}`),G(d,B(n)),G(f,e),X(h,`aria-label`,r)},[()=>s(B(t)),()=>Z(`resume-hide`,{title:B(n)})]),V(`click`,i,function(...e){th?.apply(this,e)}),V(`click`,h,()=>o(B(t))),W(e,r)}),E(a),E(t),L(e=>G(i,e),[()=>Z(`resume`)]),W(e,t)};K(l,e=>{B(r).length&&e(u)});var d=I(l,2),f=e=>{var t=o_(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`resume-more`)]),V(`click`,t,a),W(e,t)};K(d,e=>{B(n).length&&e(f)}),W(e,c),O()}H([`click`]);var l_={players:5,bot:`normal`,bot_delay:1};function u_(e,t){if(!t)return l_;let n=(e,t)=>t.includes(e)?e:void 0,r=n(e.players,Object.keys(t.roles).map(Number))??l_.players,i=Array.isArray(e.sets)?t.sets.filter(t=>e.sets?.includes(t)):[];return{players:r,bot:n(e.bot,t.bots)??l_.bot,bot_delay:n(e.bot_delay,ih.map(e=>e.delay))??l_.bot_delay,clock:n(e.clock,[null,...ah]),sets:i.length?i:void 0,role:n(e.role,t.roles[r]),character:n(e.character,t.characters.map(e=>e.name))}}var d_=U(`<div class="panel stack"><!> <!></div>`),f_=U(`<div class="stack"><p> </p> <!></div>`),p_=U(`<div class="home svelte-1j66iyb"><!> <main class="svelte-1j66iyb"><div class="doors svelte-1j66iyb"><button class="button primary svelte-1j66iyb"><span class="door svelte-1j66iyb"> </span> <small class="svelte-1j66iyb"> </small></button> <button class="button svelte-1j66iyb"><span class="door svelte-1j66iyb"> </span> <small class="svelte-1j66iyb"> </small></button></div> <div class="column svelte-1j66iyb"><!> <!></div> <!></main> <footer class="svelte-1j66iyb"><p class="svelte-1j66iyb"> </p> <p class="svelte-1j66iyb"> </p> <a href="/licences.txt" class="svelte-1j66iyb"> </a></footer></div> <!>`,1);function m_(e,t){D(t,!0);let n=j(function(){try{return{...l_,...JSON.parse(dm(`options`)??`{}`)}}catch{return l_}}()),r=j(!1),i=!1,a=k(()=>cm()),o=k(()=>u_(B(n),B(a))),s=k(()=>[B(o).role,B(o).character].flatMap(e=>e?[Z(`name-${e}`)]:[]));function c(e){M(n,{...B(o),...e}),function(e){fm(`options`,JSON.stringify(e))}(B(n))}async function l(e){if(!i){i=!0;try{eh(await am({...u_(B(n),await im()),...e}))}catch(e){_m(tm(e))}finally{i=!1}}}var u=p_();fu(`1j66iyb`,e=>{ha(e=>{ei.title=e??``},[()=>Z(`title`)])});var d=P(u),f=N(d);bg(f,{});var p=I(f,2),m=N(p),h=N(m),g=N(h),_=F(g,!0),v=F(I(g,2),!0);E(h);var y=I(h,2),b=N(y),x=F(b,!0),S=F(I(b,2),!0);E(y),E(m);var C=I(m,2),ee=N(C);{let e=k(()=>Z(`options`)),t=k(()=>[...sh(B(o)),...B(s)]);lh(ee,{get title(){return B(e)},get summary(){return B(t)},children:(e,t)=>{var n=ol(),r=P(n),i=e=>{var t=d_(),n=N(t);yh(n,{get info(){return B(a)},get options(){return B(o)},onchange:c,automatic:!0}),n_(I(n,2),{get info(){return B(a)},get options(){return B(o)},onchange:c}),E(t),W(e,t)};K(r,e=>{B(a)&&e(i)}),W(e,n)},$$slots:{default:!0}})}c_(I(ee,2),{}),E(C),wg(I(C,2),{}),E(p);var te=I(p,2),ne=N(te),re=F(ne,!0),ie=I(ne,2),ae=F(ie,!0),oe=F(I(ie,2),!0);E(te),E(d);var se=I(d,2),ce=e=>{{let t=k(()=>Z(`home-friends`));Ch(e,{get title(){return B(t)},onclose:()=>M(r,!1),children:(e,t)=>{var n=f_(),r=N(n),i=F(r,!0),a=I(r,2);{let e=k(()=>Z(`home-open-table`));rh(a,{get action(){return B(e)},onname:e=>l({name:e,role:void 0,character:void 0})})}E(n),L(e=>G(i,e),[()=>Z(`home-friends-help`)]),W(e,n)},$$slots:{default:!0}})}};K(se,e=>{B(r)&&e(ce)}),L((e,t,n,r,i,a,o)=>{G(_,e),G(v,t),G(x,n),G(S,r),G(re,i),G(ae,a),G(oe,o)},[()=>Z(`home-play-now`),()=>Z(`home-play-now-note`),()=>Z(`home-friends`),()=>Z(`home-friends-note`),()=>Z(`home-notice`),()=>Z(`home-credits`),()=>Z(`home-licences`)]),V(`click`,h,()=>l({start:!0})),V(`click`,y,()=>M(r,!0)),W(e,u),O()}H([`click`]);var h_=!1;async function g_(e,t){if(!h_){h_=!0;try{eh(await om(e,null).claim({code:t}))}catch(e){_m(tm(e))}finally{h_=!1}}}var __=U(`<main class="svelte-o6aav6"><!> <div class="panel stack svelte-o6aav6"><h1 class="svelte-o6aav6"> </h1> <p> </p> <!> <a href="/"> </a></div></main>`);function v_(e,t){D(t,!0);var n=__(),r=N(n);_g(r,{});var i=I(r,2),a=N(i),o=F(a,!0),s=I(a,2),c=F(s,!0),l=I(s,2);du(l,()=>t.children??f);var u=I(l,2),d=F(u,!0);E(i),E(n),L(e=>{G(o,t.title),G(c,t.text),Y(u,1,q([`button`,{primary:!t.children}])),G(d,e)},[()=>Z(`to-first-page`)]),V(`click`,u,function(...e){th?.apply(this,e)}),W(e,n),O()}H([`click`]);var y_=1e4,b_=5e3,x_=250,S_=5e3,C_=[`too-fast`,`storage`],w_=class{#e;#t;#n=new AbortController;#r=null;#i=0;#a=0;constructor(e,t){this.#e=`${location.origin.replace(/^http/,`ws`)}/api/tables/${e}/live`,this.#t=t;let{signal:n}=this.#n;addEventListener(`online`,()=>this.check(),{signal:n}),addEventListener(`offline`,()=>this.check(),{signal:n}),document.addEventListener(`visibilitychange`,()=>document.hidden||this.check(),{signal:n}),this.#o()}check(){this.#n.signal.aborted||(this.#r?this.#r.readyState===WebSocket.OPEN&&this.#c():this.#o())}close(){this.#n.abort(),this.#u()}#o(){let e=this.#r=new WebSocket(this.#e),t=!0;this.#d(2*b_,()=>this.#l()),e.onopen=()=>e.send(JSON.stringify(this.#t.hello())),e.onclose=()=>this.#l(),e.onmessage=({data:e})=>{if(this.#d(y_,()=>this.#c()),e===`pong`)return;let n=JSON.parse(e);if(`error`in n)return this.#s(n);this.#i=0;let r=t;t=!1,this.#t.state(n,r)}}#s(e){if(C_.includes(e.error))return this.#l();this.close(),this.#t.refused(e)}#c(){this.#r?.send(`ping`),this.#d(b_,()=>this.#l())}#l(){this.#u(),this.#t.lost();let e=Math.min(x_*2**this.#i++,S_);this.#d(e*(.5+Math.random()/2),()=>this.#o())}#u(){clearTimeout(this.#a),this.#r&&=(this.#r.onopen=this.#r.onclose=this.#r.onmessage=null,this.#r.close(),null)}#d(e,t){clearTimeout(this.#a),this.#a=window.setTimeout(t,e)}},T_=400,E_=class{#e=j(null);get state(){return B(this.#e)}set state(e){M(this.#e,e)}#t=j([]);get events(){return B(this.#t)}set events(e){M(this.#t,e)}#n=j([]);get story(){return B(this.#n)}set story(e){M(this.#n,e)}#r=j([]);get chat(){return B(this.#r)}set chat(e){M(this.#r,e)}#i=j(`connecting`);get link(){return B(this.#i)}set link(e){M(this.#i,e,!0)}#a=j(null);get deadline(){return B(this.#a)}set deadline(e){M(this.#a,e,!0)}#o=j(null);get problem(){return B(this.#o)}set problem(e){M(this.#o,e)}id;token;#s;#c;#l=[];#u=[];#d=!1;#f={version:-1,at:-1/0};#p=-1/0;constructor(e){this.id=e,this.token=vm(e),this.#s=om(e,this.token),this.#c=new w_(e,{hello:()=>({token:this.token,events:this.events.length,chat:this.chat.length}),state:(e,t)=>this.#_(e,t),lost:()=>this.link=`lost`,refused:e=>this.#g(e)}),addEventListener(`click`,this.#h,!0)}close(){this.#c.close(),removeEventListener(`click`,this.#h,!0)}onEvents(e){return this.#l=[...this.#l,e],()=>this.#l=this.#l.filter(t=>t!==e)}async play(e){let t=this.state?.version;if(t===void 0||t===this.#f.version)return!1;let n=this.#p-this.#f.at;if(n>0&&n<T_)return!1;this.#f={version:t,at:performance.now()};let r=await this.#m(`play ${t}`,()=>this.#s.play({version:t,move:e}));return!r&&this.#f.version===t&&(this.#f.version=-1),r}say(e){return this.#m(`say ${e}`,()=>this.#s.say({text:e}))}mark(e,t){return this.#m(`mark ${e} ${t}`,()=>this.#s.mark({seat:e,role:t}))}cover(e){return this.#m(`cover ${e}`,()=>this.#s.cover({seat:e}))}comeBack(){return this.#m(`return`,this.#s.comeBack)}skip(){return this.#m(`skip`,this.#s.skip)}setOptions(e){return this.#m(JSON.stringify(e),()=>this.#s.setOptions(e))}again(){return this.#m(`again`,async()=>eh(await this.#s.again()))}join(e){return this.#m(`join`,async()=>eh(await this.#s.join({name:e})))}remove(e){return this.#m(`remove`,()=>this.#s.remove(e))}async leave(){let e=this.state?.you?.seat;e===void 0||this.#d||(this.#d=!0,await this.remove(e)?(Sm(this.id),Em(`/`)):this.#d=!1)}start(){return this.#m(`start`,this.#s.start)}async transfer(){let e=null;return await this.#m(`transfer`,async()=>e=await this.#s.transfer()),e}async#m(e,t){if(this.#u.includes(e))return!1;this.#u.push(e);try{return await t(),!0}catch(e){return em(e,`offline`,`stale`)&&this.#c.check(),_m(tm(e)),!1}finally{this.#u=this.#u.filter(t=>t!==e)}}#h=e=>{this.#p=e.detail>1?performance.now():-1/0};#g(e){this.#d||(e.error===`bad-token`&&vm(this.id)===this.token&&Sm(this.id),this.problem=e)}#_(e,t){let n=e.view?.events??[],r=n.slice(Math.max(0,this.events.length-e.events_from));if(n.length||e.events_from<this.events.length){let t=n.map((t,n)=>e.words?.story[n]??null);this.events=[...this.events.slice(0,e.events_from),...n],this.story=[...this.story.slice(0,e.events_from),...t]}(e.chat.length||e.chat_from<this.chat.length)&&(this.chat=[...this.chat.slice(0,e.chat_from),...e.chat]);let i=e.seconds_left;if(this.deadline=i===null?null:performance.now()+i*1e3,this.state=e,this.link=`live`,t)this.#f.version=-1;else if(r.length)for(let e of this.#l)e(r)}},e1=U(`<p class="svelte-4md325"><bdi class="speaker svelte-4md325"> </bdi> <bdi class="svelte-4md325"> </bdi></p>`),t1=U(`<p class="aside svelte-4md325"> </p>`),n1=U(`<form class="field-row"><input autocomplete="off" enterkeyhint="send" dir="auto"/> <button class="button"> </button></form>`),r1=U(`<div class="chat svelte-4md325"><div class="log svelte-4md325" role="log" tabindex="0" data-testid="chat"></div> <!></div>`);function i1(e,t){D(t,!0);let n=j(``),r=j(void 0),i=!0;la(()=>{t.live.chat.length&&i&&cc().then(()=>B(r)?.scrollTo(0,B(r).scrollHeight))});async function a(e){e.preventDefault();let r=B(n).trim();r&&(M(n,``),i=!0,await t.live.say(r)||M(n,B(n)||r,!0))}var o=r1(),s=N(o);J(s,21,()=>t.live.chat,Tl,(e,t)=>{var n=e1(),r=N(n),i=F(r,!0),a=F(I(r,2),!0);E(n),L(()=>{G(i,B(t).name),G(a,B(t).text)}),W(e,n)},e=>{var t=t1(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`chat-empty`)]),W(e,t)}),E(s),dd(s,e=>M(r,e),()=>B(r));var c=I(s,2),l=e=>{var t=n1(),r=N(t);Tu(r);var i=F(I(r,2),!0);E(t),L((e,t,n,a)=>{X(r,`aria-label`,e),X(r,`placeholder`,t),X(r,`maxlength`,n),r.dir=r.dir,G(i,a)},[()=>Z(`chat-message`),()=>Z(`chat-placeholder`),()=>cm()?.chat_limit,()=>Z(`chat-send`)]),Sc(`submit`,t,a),rd(r,()=>B(n),e=>M(n,e)),W(e,t)},u=e=>{var t=t1(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`chat-watching`)]),W(e,t)};K(c,e=>{t.live.state?.you?e(l):e(u,-1)}),E(o),L(e=>X(s,`aria-label`,e),[()=>Z(`chat`)]),Sc(`scroll`,s,({currentTarget:{scrollHeight:e,scrollTop:t,clientHeight:n}})=>i=e-t-n<40),W(e,o),O()}var a1=(e=>(e[e.Border=-1]=`Border`,e[e.Data=0]=`Data`,e[e.Function=1]=`Function`,e[e.Position=2]=`Position`,e[e.Timing=3]=`Timing`,e[e.Alignment=4]=`Alignment`,e))(a1||{}),o1=[0,1],s1=[1,0],c1=[2,3],l1=[3,2],u1={L:o1,M:s1,Q:c1,H:l1},d1=/^\d*$/,f1=/^[A-Z0-9 $%*+./:-]*$/,p1=`0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:`,m1=1,h1=40,g1=3,_1=3,v1=40,y1=10,b1=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],x1=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],S1=class{constructor(e,t,n,r){if(this.version=e,this.ecc=t,e<m1||e>h1)throw RangeError(`Version value out of range`);if(r<-1||r>7)throw RangeError(`Mask value out of range`);this.size=e*4+17;let i=Array.from({length:this.size}).fill(!1);for(let e=0;e<this.size;e++)this.modules.push(i.slice()),this.types.push(i.map(()=>0));this.drawFunctionPatterns();let a=this.addEccAndInterleave(n);if(this.drawCodewords(a),r===-1){let e=1e9;for(let t=0;t<8;t++){this.applyMask(t),this.drawFormatBits(t);let n=this.getPenaltyScore();n<e&&(r=t,e=n),this.applyMask(t)}}this.mask=r,this.applyMask(r),this.drawFormatBits(r)}size;mask;modules=[];types=[];getModule(e,t){return e>=0&&e<this.size&&t>=0&&t<this.size&&this.modules[t][e]}drawFunctionPatterns(){for(let e=0;e<this.size;e++)this.setFunctionModule(6,e,e%2==0,a1.Timing),this.setFunctionModule(e,6,e%2==0,a1.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),t=e.length;for(let n=0;n<t;n++)for(let r=0;r<t;r++)n===0&&r===0||n===0&&r===t-1||n===t-1&&r===0||this.drawAlignmentPattern(e[n],e[r]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let t=this.ecc[1]<<3|e,n=t;for(let e=0;e<10;e++)n=n<<1^(n>>>9)*1335;let r=(t<<10|n)^21522;for(let e=0;e<=5;e++)this.setFunctionModule(8,e,w1(r,e));this.setFunctionModule(8,7,w1(r,6)),this.setFunctionModule(8,8,w1(r,7)),this.setFunctionModule(7,8,w1(r,8));for(let e=9;e<15;e++)this.setFunctionModule(14-e,8,w1(r,e));for(let e=0;e<8;e++)this.setFunctionModule(this.size-1-e,8,w1(r,e));for(let e=8;e<15;e++)this.setFunctionModule(8,this.size-15+e,w1(r,e));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let t=0;t<12;t++)e=e<<1^(e>>>11)*7973;let t=this.version<<12|e;for(let e=0;e<18;e++){let n=w1(t,e),r=this.size-11+e%3,i=Math.floor(e/3);this.setFunctionModule(r,i,n),this.setFunctionModule(i,r,n)}}drawFinderPattern(e,t){for(let n=-4;n<=4;n++)for(let r=-4;r<=4;r++){let i=Math.max(Math.abs(r),Math.abs(n)),a=e+r,o=t+n;a>=0&&a<this.size&&o>=0&&o<this.size&&this.setFunctionModule(a,o,i!==2&&i!==4,a1.Position)}}drawAlignmentPattern(e,t){for(let n=-2;n<=2;n++)for(let r=-2;r<=2;r++)this.setFunctionModule(e+r,t+n,Math.max(Math.abs(r),Math.abs(n))!==1,a1.Alignment)}setFunctionModule(e,t,n,r=a1.Function){this.modules[t][e]=n,this.types[t][e]=r}addEccAndInterleave(e){let t=this.version,n=this.ecc;if(e.length!==d0(t,n))throw RangeError(`Invalid argument`);let r=x1[n[0]][t],i=b1[n[0]][t],a=Math.floor(u0(t)/8),o=r-a%r,s=Math.floor(a/r),c=[],l=f0(i);for(let t=0,n=0;t<r;t++){let r=e.slice(n,n+s-i+(t<o?0:1));n+=r.length;let a=p0(r,l);t<o&&r.push(0),c.push(r.concat(a))}let u=[];for(let e=0;e<c[0].length;e++)c.forEach((t,n)=>{(e!==s-i||n>=o)&&u.push(t[e])});return u}drawCodewords(e){if(e.length!==Math.floor(u0(this.version)/8))throw RangeError(`Invalid argument`);let t=0;for(let n=this.size-1;n>=1;n-=2){n===6&&(n=5);for(let r=0;r<this.size;r++)for(let i=0;i<2;i++){let a=n-i,o=n+1&2?r:this.size-1-r;!this.types[o][a]&&t<e.length*8&&(this.modules[o][a]=w1(e[t>>>3],7-(t&7)),t++)}}}applyMask(e){if(e<0||e>7)throw RangeError(`Mask value out of range`);for(let t=0;t<this.size;t++)for(let n=0;n<this.size;n++){let r;switch(e){case 0:r=(n+t)%2==0;break;case 1:r=t%2==0;break;case 2:r=n%3==0;break;case 3:r=(n+t)%3==0;break;case 4:r=(Math.floor(n/3)+Math.floor(t/2))%2==0;break;case 5:r=n*t%2+n*t%3==0;break;case 6:r=(n*t%2+n*t%3)%2==0;break;case 7:r=((n+t)%2+n*t%3)%2==0;break;default:throw Error(`Unreachable`)}!this.types[t][n]&&r&&(this.modules[t][n]=!this.modules[t][n])}}getPenaltyScore(){let e=0;for(let t=0;t<this.size;t++){let n=!1,r=0,i=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[t][a]===n?++r===5?e+=g1:r>5&&e++:(this.finderPenaltyAddHistory(r,i),n||(e+=this.finderPenaltyCountPatterns(i)*v1),n=this.modules[t][a],r=1);e+=this.finderPenaltyTerminateAndCount(n,r,i)*v1}for(let t=0;t<this.size;t++){let n=!1,r=0,i=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[a][t]===n?++r===5?e+=g1:r>5&&e++:(this.finderPenaltyAddHistory(r,i),n||(e+=this.finderPenaltyCountPatterns(i)*v1),n=this.modules[a][t],r=1);e+=this.finderPenaltyTerminateAndCount(n,r,i)*v1}for(let t=0;t<this.size-1;t++)for(let n=0;n<this.size-1;n++){let r=this.modules[t][n];r===this.modules[t][n+1]&&r===this.modules[t+1][n]&&r===this.modules[t+1][n+1]&&(e+=_1)}let t=0;for(let e of this.modules)t=e.reduce((e,t)=>e+ +!!t,t);let n=this.size*this.size,r=Math.ceil(Math.abs(t*20-n*10)/n)-1;return e+=r*y1}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,t=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,n=[6];for(let r=this.size-7;n.length<e;r-=t)n.splice(1,0,r);return n}}finderPenaltyCountPatterns(e){let t=e[1],n=t>0&&e[2]===t&&e[3]===t*3&&e[4]===t&&e[5]===t;return(n&&e[0]>=t*4&&e[6]>=t?1:0)+(n&&e[6]>=t*4&&e[0]>=t?1:0)}finderPenaltyTerminateAndCount(e,t,n){return e&&(this.finderPenaltyAddHistory(t,n),t=0),t+=this.size,this.finderPenaltyAddHistory(t,n),this.finderPenaltyCountPatterns(n)}finderPenaltyAddHistory(e,t){t[0]===0&&(e+=this.size),t.pop(),t.unshift(e)}};function C1(e,t,n){if(t<0||t>31||e>>>t)throw RangeError(`Value out of range`);for(let r=t-1;r>=0;r--)n.push(e>>>r&1)}function w1(e,t){return!!(e>>>t&1)}var T1=class{constructor(e,t,n){if(this.mode=e,this.numChars=t,this.bitData=n,t<0)throw RangeError(`Invalid argument`);this.bitData=n.slice()}getData(){return this.bitData.slice()}},E1=[1,10,12,14],e0=[2,9,11,13],t0=[4,8,16,16];function n0(e,t){return e[Math.floor((t+7)/17)+1]}function r0(e){let t=[];for(let n of e)C1(n,8,t);return new T1(t0,e.length,t)}function i0(e){if(!o0(e))throw RangeError(`String contains non-numeric characters`);let t=[];for(let n=0;n<e.length;){let r=Math.min(e.length-n,3);C1(Number.parseInt(e.substring(n,n+r),10),r*3+1,t),n+=r}return new T1(E1,e.length,t)}function a0(e){if(!s0(e))throw RangeError(`String contains unencodable characters in alphanumeric mode`);let t=[],n=0;for(;n+2<=e.length;n+=2){let r=p1.indexOf(e.charAt(n))*45;r+=p1.indexOf(e.charAt(n+1)),C1(r,11,t)}return n<e.length&&C1(p1.indexOf(e.charAt(n)),6,t),new T1(e0,e.length,t)}function o0(e){return d1.test(e)}function s0(e){return f1.test(e)}function c0(e,t){let n=0;for(let r of e){let e=n0(r.mode,t);if(r.numChars>=1<<e)return 1/0;n+=4+e+r.bitData.length}return n}function l0(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)===`%`?(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2):t.push(e.charCodeAt(n));return t}function u0(e){if(e<m1||e>h1)throw RangeError(`Version number out of range`);let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function d0(e,t){return Math.floor(u0(e)/8)-b1[t[0]][e]*x1[t[0]][e]}function f0(e){if(e<1||e>255)throw RangeError(`Degree out of range`);let t=[];for(let n=0;n<e-1;n++)t.push(0);t.push(1);let n=1;for(let r=0;r<e;r++){for(let e=0;e<t.length;e++)t[e]=m0(t[e],n),e+1<t.length&&(t[e]^=t[e+1]);n=m0(n,2)}return t}function p0(e,t){let n=t.map(e=>0);for(let r of e){let e=r^n.shift();n.push(0),t.forEach((t,r)=>n[r]^=m0(t,e))}return n}function m0(e,t){if(e>>>8||t>>>8)throw RangeError(`Byte out of range`);let n=0;for(let r=7;r>=0;r--)n=n<<1^(n>>>7)*285,n^=(t>>>r&1)*e;return n}function h0(e,t,n=1,r=40,i=-1,a=!0){if(!(m1<=n&&n<=r&&r<=h1)||i<-1||i>7)throw RangeError(`Invalid value`);let o,s;for(o=n;;o++){let n=d0(o,t)*8,i=c0(e,o);if(i<=n){s=i;break}if(o>=r)throw RangeError(`Data too long`)}for(let e of[s1,c1,l1])a&&s<=d0(o,e)*8&&(t=e);let c=[];for(let t of e){C1(t.mode[0],4,c),C1(t.numChars,n0(t.mode,o),c);for(let e of t.getData())c.push(e)}let l=d0(o,t)*8;C1(0,Math.min(4,l-c.length),c),C1(0,(8-c.length%8)%8,c);for(let e=236;c.length<l;e^=253)C1(e,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((e,t)=>u[t>>>3]|=e<<7-(t&7)),new S1(o,t,u,i)}function g0(e,t){let{ecc:n=`L`,boostEcc:r=!1,minVersion:i=1,maxVersion:a=40,maskPattern:o=-1,border:s=1}=t||{},c=typeof e==`string`?e===``?[]:o0(e)?[i0(e)]:s0(e)?[a0(e)]:[r0(l0(e))]:Array.isArray(e)?[r0(e)]:void 0;if(!c)throw Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let l=h0(c,u1[n],i,a,o,r),u=_0({version:l.version,maskPattern:l.mask,size:l.size,data:l.modules,types:l.types},s);return t?.invert&&(u.data=u.data.map(e=>e.map(e=>!e))),t?.onEncoded?.(u),u}function _0(e,t=1){if(!t)return e;let{size:n}=e,r=n+t*2;e.size=r,e.data.forEach(e=>{for(let n=0;n<t;n++)e.unshift(!1),e.push(!1)});for(let n=0;n<t;n++)e.data.unshift(Array.from({length:r},e=>!1)),e.data.push(Array.from({length:r},e=>!1));let i=a1.Border;e.types.forEach(e=>{for(let n=0;n<t;n++)e.unshift(i),e.push(i)});for(let n=0;n<t;n++)e.types.unshift(Array.from({length:r},e=>i)),e.types.push(Array.from({length:r},e=>i));return e}var v0=al(`<svg role="img" class="svelte-j9gkg1"><path></path></svg>`);function y0(e,t){D(t,!0);let n=k(()=>g0(t.text,{ecc:`L`,border:3})),r=k(()=>B(n).data.flatMap((e,t)=>e.map((e,n)=>e?`M${n} ${t}h1v1h-1z`:``)).join(``));var i=v0(),a=F(i);L(()=>{X(i,`viewBox`,`0 0 ${B(n).size??``} ${B(n).size??``}`),X(i,`aria-label`,t.label),X(a,`d`,B(r))}),W(e,i),O()}var b0=U(`<div class="warning svelte-1k4yebg" role="note"><b> </b> <p class="svelte-1k4yebg"> </p> <code class="svelte-1k4yebg"></code></div>`),x0=U(`<button class="button"> </button>`),S0=U(`<div class="scan svelte-1k4yebg"><!> <div class="stack"><p> </p> <!></div></div>`),C0=U(`<div class="stack"><!> <div class="field-row"><input readonly="" class="svelte-1k4yebg"/> <button class="button copy svelte-1k4yebg" aria-live="polite"> </button></div></div>`);function w0(e,t){D(t,!0);let n,r=j(!1);function i(){navigator.share({title:Z(`title`),url:t.url}).catch(()=>{})}var a=C0(),o=N(a),s=e=>{var t=b0(),n=N(t),r=F(n,!0),i=I(n,2),a=F(i,!0),o=I(i,2);o.textContent=`bang --host 0.0.0.0`,E(t),L((e,t)=>{G(r,e),G(a,t)},[()=>Z(`share-local-only`),()=>Z(`share-local-only-help`)]),W(e,t)},c=e=>{var n=S0(),r=N(n);{let e=k(()=>Z(`share-qr`));y0(r,{get text(){return t.url},get label(){return B(e)}})}var a=I(r,2),o=N(a),s=F(o,!0),c=I(o,2),l=e=>{var t=x0(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`share`)]),V(`click`,t,i),W(e,t)};K(c,e=>{`share`in navigator&&e(l)}),E(a),E(n),L(()=>G(s,t.help)),W(e,n)};K(o,e=>{t.localOnly?e(s):e(c,-1)});var l=I(o,2),u=N(l);Tu(u),dd(u,e=>n=e,()=>n);var d=I(u,2),f=F(d,!0);E(l),E(a),L(e=>{(function(e,t){var n=ed(e);n.value===(n.value=t??void 0)||vt==null&&typeof t==`string`&&e.value===t||function(e,t){e.value=t??``}(e,t)})(u,t.url),X(u,`aria-label`,t.label),G(f,e)},[()=>Z(B(r)?`share-copied`:`share-copy`)]),V(`click`,u,()=>n.select()),V(`click`,d,async function(){try{await navigator.clipboard.writeText(t.url),M(r,!0)}catch{n.focus(),n.setSelectionRange(0,t.url.length),M(r,document.execCommand(`copy`),!0)}B(r)?setTimeout(()=>M(r,!1),2e3):_m(Z(`share-copy-by-hand`))}),W(e,a),O()}H([`click`]);function T0(e,t){D(t,!0);let n=md(t,`started`,3,!1);{let r=k(()=>Z(`invite-link`)),i=k(()=>Z(n()?`invite-watchers-help`:`invite-help`));w0(e,{get url(){return t.invitation.url},get localOnly(){return t.invitation.local_only},get label(){return B(r)},get help(){return B(i)}})}O()}var E0=U(`<form class="field"><label class="caption"> </label> <div class="field-row"><input required="" autocomplete="off" autocapitalize="characters" spellcheck="false"/> <button class="button"> </button></div> <p class="hint"> </p></form>`);function ev(e,t){let n=sl();D(t,!0);let r=j(``);var i=E0(),a=N(i),o=F(a,!0),s=I(a,2),c=N(s);Tu(c);var l=F(I(c,2),!0);E(s);var u=F(I(s,2),!0);E(i),L((e,t,r)=>{X(a,`for`,n),G(o,e),X(c,`id`,n),G(l,t),G(u,r)},[()=>Z(`claim-code`),()=>Z(`claim-take`),()=>Z(`claim-help`)]),Sc(`submit`,i,function(e){e.preventDefault(),g_(t.table,B(r).trim())}),rd(c,()=>B(r),e=>M(r,e)),W(e,i),O()}var tv=U(`<!> <p class="svelte-15ferh3"> </p> <p class="code svelte-15ferh3" data-testid="transfer-code"> </p> <p class="svelte-15ferh3"> </p>`,1),nv=U(`<p class="svelte-15ferh3"> </p> <button class="button"> </button>`,1);function rv(e,t){D(t,!0);let n=j(null),r=0;async function i(){M(n,await t.live.transfer()),clearTimeout(r),B(n)&&(r=window.setTimeout(()=>M(n,null),B(n).seconds*1e3))}gd(()=>clearTimeout(r));{let r=k(()=>Z(t.table.you?`transfer`:`claim`));lh(e,{get title(){return B(r)},children:(e,r)=>{var a=ol(),o=P(a),s=e=>{ev(e,{get table(){return t.live.id}})},c=e=>{var r=tv(),i=P(r);{let e=k(()=>function(e,t){return`${e}#${new URLSearchParams({move:t})}`}(t.table.invitation.url,B(n).code)),r=k(()=>Z(`transfer-link`)),a=k(()=>Z(`transfer-scan`));w0(i,{get url(){return B(e)},get localOnly(){return t.table.invitation.local_only},get label(){return B(r)},get help(){return B(a)}})}var a=I(i,2),o=F(a,!0),s=I(a,2),c=F(s,!0),l=F(I(s,2),!0);L((e,t)=>{G(o,e),G(c,B(n).code),G(l,t)},[()=>Z(`transfer-type`),()=>Z(`transfer-expiry`,{minutes:Math.ceil(B(n).seconds/60)})]),W(e,r)},l=e=>{var t=nv(),n=P(t),r=F(n,!0),a=I(n,2),o=F(a,!0);L((e,t)=>{G(r,e),G(o,t)},[()=>Z(`transfer-help`),()=>Z(`transfer-ask`)]),V(`click`,a,i),W(e,t)};K(o,e=>{t.table.you?B(n)?e(c,1):e(l,-1):e(s)}),W(e,a)},$$slots:{default:!0}})}O()}H([`click`]);var iv=U(`<button class="button icon quiet svelte-1ty5kh8"><!></button>`),av=U(`<li data-testid="sitter" class="svelte-1ty5kh8"><span class="token svelte-1ty5kh8" aria-hidden="true"> </span> <bdi class="name svelte-1ty5kh8"> </bdi> <small class="svelte-1ty5kh8"> </small> <!></li>`),ov=U(`<li class="empty svelte-1ty5kh8"><span class="token svelte-1ty5kh8"><!></span> <span class="name svelte-1ty5kh8"> </span> <small class="svelte-1ty5kh8"> </small></li>`),sv=U(`<ol class="svelte-1ty5kh8"></ol>`);function cv(e,t){D(t,!0);let n=0,r=`Segmenter`in Intl?new Intl.Segmenter:null;async function i(e,r){let i=e.detail>1||performance.now()<n;n=performance.now()+700,!i&&await t.live.remove(r)&&(n=performance.now()+700)}var a=sv();J(a,21,()=>t.table.sitters,Tl,(e,n,a)=>{var o=ol(),s=P(o),c=e=>{let o=k(()=>B(n).name??Z(`seat`,{seat:a+1}));var s=av(),c=N(s),l=F(c,!0),u=I(c,2),d=F(u,!0),f=I(u,2),p=F(f,!0),m=I(f,2),h=e=>{var t=iv();Q(N(t),{name:`close`}),E(t),L(e=>X(t,`aria-label`,e),[()=>Z(`seat-remove`,{name:B(o)})]),V(`click`,t,e=>i(e,a)),W(e,t)};K(m,e=>{t.table.you?.host&&a!==t.table.you.seat&&e(h)}),E(s),L((e,t)=>{G(l,e),G(d,B(o)),G(p,t)},[()=>{var e=B(o);return r?.segment(e).containing(0)?.segment??[...e][0]??``},()=>function(e,n){let r=n===t.table.you?.seat;return[r&&Z(`seat-you`),e.host&&Z(`seat-host`),!r&&!e.connected&&Z(`seat-away`)].filter(Boolean).join(` · `)}(B(n),a)]),W(e,s)},l=e=>{var t=ov(),n=N(t);Q(N(n),{name:`bot`}),E(n);var r=I(n,2),i=F(r,!0),a=F(I(r,2),!0);E(t),L((e,t)=>{G(i,e),G(a,t)},[()=>Z(`seat-open`),()=>Z(`seat-open-note`)]),W(e,t)};K(s,e=>{B(n).kind===`person`?e(c):e(l,-1)}),W(e,o)}),E(a),W(e,a),O()}H([`click`]);var lv=U(`<h2 class="svelte-3fppou"> </h2> <!>`,1),uv=U(`<h2 class="svelte-3fppou"> </h2> <p> </p> <!>`,1),dv=U(`<h2 class="svelte-3fppou"> </h2> <p> </p>`,1),fv=U(`<p class="muted options svelte-3fppou"> </p>`),pv=U(`<button class="button quiet leave svelte-3fppou"> </button>`),mv=U(`<button class="button primary svelte-3fppou"> </button>`),hv=U(`<p role="status" class="svelte-3fppou"> </p>`),gv=U(`<footer class="svelte-3fppou"><!></footer>`),_v=U(`<div class="lobby svelte-3fppou"><header class="svelte-3fppou"><a href="/" class="svelte-3fppou"> </a> <h1 class="svelte-3fppou"> </h1></header> <main class="svelte-3fppou"><section class="panel stack svelte-3fppou"><!></section> <section><div class="heading svelte-3fppou"><h2 class="svelte-3fppou"> </h2> <span class="muted"> </span></div> <!> <!> <!> <!></section> <section class="panel chat svelte-3fppou"><h2 class="svelte-3fppou"> </h2> <div class="lines svelte-3fppou"><!></div></section></main> <!></div>`);function vv(e,t){D(t,!0);let n=k(()=>cm()),r=k(()=>t.table.sitters.find(e=>e.host)?.name),i=k(()=>t.table.sitters.filter(e=>e.kind===`person`).length),a=k(()=>t.table.sitters.length-B(i));var o=_v(),s=N(o),c=N(s),l=F(c,!0),u=F(I(c,2),!0);E(s);var d=I(s,2),f=N(d),p=N(f),m=e=>{var n=lv(),r=P(n),i=F(r,!0);T0(I(r,2),{get invitation(){return t.table.invitation}}),L(e=>G(i,e),[()=>Z(`invite`)]),W(e,n)},h=e=>{var n=uv(),r=P(n),i=F(r,!0),a=I(r,2),o=F(a,!0),s=I(a,2);{let e=k(()=>Z(`lobby-sit`));rh(s,{get action(){return B(e)},onname:e=>t.live.join(e)})}L((e,t)=>{G(i,e),G(o,t)},[()=>Z(`lobby-join`),()=>Z(`lobby-join-help`)]),W(e,n)},g=e=>{var t=dv(),n=P(t),r=F(n,!0),i=F(I(n,2),!0);L((e,t)=>{G(r,e),G(i,t)},[()=>Z(`lobby-full`),()=>Z(`lobby-full-help`)]),W(e,t)};K(p,e=>{t.table.you?e(m):B(a)?e(h,1):e(g,-1)}),E(f);var _=I(f,2),v=N(_),y=N(v),b=F(y,!0),x=F(I(y,2),!0);E(v);var S=I(v,2);cv(S,{get live(){return t.live},get table(){return t.table}});var C=I(S,2),ee=e=>{{let r=k(()=>Z(`options`)),i=k(()=>sh(t.table.options));lh(e,{get title(){return B(r)},get summary(){return B(i)},children:(e,r)=>{yh(e,{get info(){return B(n)},get options(){return t.table.options},onchange:e=>t.live.setOptions(e)})},$$slots:{default:!0}})}},te=e=>{var n=fv(),r=F(n,!0);L(e=>G(r,e),[()=>sh(t.table.options).join(` · `)]),W(e,n)};K(C,e=>{t.table.you?.host&&B(n)?e(ee):e(te,-1)});var ne=I(C,2);rv(ne,{get live(){return t.live},get table(){return t.table}});var re=I(ne,2),ie=e=>{var n=pv(),r=F(n,!0);L(e=>G(r,e),[()=>Z(`lobby-leave`)]),V(`click`,n,()=>t.live.leave()),W(e,n)};K(re,e=>{t.table.you&&B(i)>1&&e(ie)}),E(_);var ae=I(_,2),oe=N(ae),se=F(oe,!0),ce=I(oe,2);i1(N(ce),{get live(){return t.live}}),E(ce),E(ae),E(d);var le=I(d,2),ue=e=>{var n=gv(),i=N(n),o=e=>{var n=mv(),r=F(n,!0);L(e=>G(r,e),[()=>Z(`lobby-start`,{bots:B(a)})]),V(`click`,n,()=>t.live.start()),W(e,n)},s=e=>{var t=hv(),n=F(t,!0);L(e=>G(n,e),[()=>B(r)?Z(`lobby-waiting`,{host:B(r)}):Z(`lobby-waiting-unnamed`)]),W(e,t)};K(i,e=>{t.table.you.host?e(o):e(s,-1)}),E(n),W(e,n)};K(le,e=>{t.table.you&&e(ue)}),E(o),L((e,n,r,i,a,o)=>{X(c,`aria-label`,e),G(l,n),G(u,r),Y(_,1,q([`panel seats`,{first:t.table.you&&!t.table.you.host}]),`svelte-3fppou`),G(b,i),G(x,a),G(se,o)},[()=>Z(`to-first-page`),()=>Z(`title`),()=>B(r)?Z(`lobby-title`,{host:B(r)}):Z(`lobby-title-unnamed`),()=>Z(`lobby-seats`),()=>Z(`lobby-count`,{people:B(i),seats:t.table.sitters.length,watchers:t.table.watchers}),()=>Z(`chat`)]),V(`click`,c,function(...e){th?.apply(this,e)}),W(e,o),O()}H([`click`]);var yv=class{#e;#t;constructor(e,t){this.#e=e,this.#t=cl(t)}get current(){return this.#t(),this.#e()}},bv=/\(.+\)/,xv=new Set([`all`,`print`,`screen`,`and`,`or`,`not`,`only`]),Sv=class extends yv{constructor(e,t){let n=bv.test(e)||e.split(/[\s,]+/).some(e=>xv.has(e.trim()))?e:`(${e})`,r=typeof window<`u`?window.matchMedia(n):null;super(()=>r===null?t??!1:r.matches,e=>{if(r!==null)return xc(r,`change`,e)})}},Cv=new Sv(`(prefers-reduced-motion: reduce)`);function wv(e){let t=(document.querySelector(e)??document.body).getBoundingClientRect();return{x:t.x+t.width/2,y:t.y+t.height/2}}function Tv(){return Math.max(104,Math.min(136,Math.min(innerWidth,innerHeight)*.17))}function $({x:e,y:t},n={},r=0){return{translate:`${e}px ${t+r}px`,opacity:1,easing:`ease-out`,...n}}function Ev(e,t,n,r=0){let i=[$(t,{rotate:`-10deg`,scale:.9,easing:`ease-in-out`}),$(n,{rotate:`6deg`,scale:.8,offset:.85}),$(n,{rotate:`6deg`,scale:.6,opacity:0})];return{look:{kind:`card`,card:e,width:Tv()*.55},frames:i,ms:480,delay:r}}function ey(e,t,n,r){let i=[$(t,{scale:.35,rotate:`-12deg`}),$(n,{scale:1,rotate:`-2deg`,offset:.22}),$(n,{scale:1.03,rotate:`0deg`,offset:.8,easing:`ease-in`}),$(r,{scale:.55,rotate:`0deg`,opacity:.6})];return{look:{kind:`card`,card:e,width:Tv()},frames:i,ms:900}}function ty(e,t,n,r,i){let a=Tv(),o=[$(n,{scale:`0.6 0.6`,easing:`ease-in`}),$(r,{scale:`0 1`})],s=[$(r,{scale:`0 1`}),$(r,{scale:`1 1`,offset:.16}),$(r,{scale:`1 1`,offset:.85}),$(i,{scale:`0.6 0.6`,opacity:.6})];return[{look:{kind:`card`,card:null,width:a},frames:o,ms:220},{look:{kind:`card`,card:e,width:a,verdict:t},frames:s,ms:900,delay:220}]}function ny(e,t,n=0){return{look:{kind:`burst`},frames:[$(e,{scale:t*.3,rotate:`0deg`}),$(e,{scale:t,rotate:`10deg`,offset:.4}),$(e,{scale:t*1.15,rotate:`14deg`,opacity:0})],ms:300+80*t,delay:n}}function ry(e,t){let n=t=>({x:e.x+t,y:e.y});return{look:{kind:`bullet`},frames:[$(n(14),{rotate:`0deg`}),$(n(28),{rotate:`90deg`,offset:.3,easing:`ease-in`},-26),$(n(48),{rotate:`320deg`,opacity:0},80)],ms:800,delay:t}}function iy(e,t,n){let r=[$(n,{scale:.5,opacity:0},6),$(n,{scale:1,offset:.14}),$(n,{scale:1,offset:.75},-8),$(n,{scale:1,opacity:0},-18)];return{look:{kind:`word`,text:e,tone:t},frames:r,ms:1e3}}var ay={play:800,answer:650,show:700,check:1e3,hurt:600,heal:400,missed:450,eliminated:900,skip:600,draw:300,take:450,discard:350,pick:350,move:450,reshuffle:400,turn:200,over:500},oy=5;function sy(e){return e.cause===`deal`?60:ay[e.kind]??0}function cy({kind:e,card:t,cards:n}){return e===`discard`?n?.at(-1):e===`play`?t&&!ly(t)?t:void 0:e===`answer`||e===`check`?t:void 0}function ly(e){return tg(ng(e).name).border!==`brown`}function uy(e){return wv(`[data-seat="${e}"]`)}function dy(e){return wv(`[data-anchor=${e}]`)}function fy({seat:e,other:t,cause:n},r){let i=n===`gatling`||n===`indians`;if(!i&&n!==`bang`&&n!==`duel`)return[];let a=[...r.seats.keys()].filter(t=>t!==e&&r.seats[t].alive),o=n===`indians`?`arrow`:`shot`,s=(i?a:[t]).map((t,n)=>function(e,t,n,r){let i=`${Math.atan2(n.y-t.y,n.x-t.x)}rad`,a=[$(t,{rotate:i,easing:`linear`}),$(n,{rotate:i})];return{look:{kind:e},frames:a,ms:380,delay:r}}(o,uy(e),uy(t),320+n*50));return o===`shot`?[ny(uy(e),.6,280),...s]:s}function py(e,t){let{kind:n,seat:r,other:i,cause:a,card:o,cards:s=[],amount:c=0,detail:l}=e,u=uy(r),[d,f,p]=[dy(`centre`),dy(`deck`),dy(`discard`)],m=e=>e===t.seat?dy(`hand`):uy(e),h=(e,t)=>Array.from({length:Math.min(oy,s.length||c)},(n,r)=>Ev(s[r]??null,e,t,r*90));switch(n){case`play`:{if(!o)return[];let n=ly(o)?uy(i??r):p;return[ey(o,m(r),d,n),...fy(e,t)]}case`answer`:{let n=l===`duel`?fy({...e,cause:`duel`},t):[];return o?[ey(o,m(r),d,p),...n]:[]}case`show`:return o?[ey(o,u,d,u)]:[];case`check`:return o?ty(o,l===`match`==(a===`dynamite`)?`bad`:`good`,f,d,p):[];case`hurt`:return[ny(u,a===`dynamite`?3:1.2),...Array.from({length:c},(e,t)=>ry(u,t*120)),iy(Z(`table-pop-hurt`,{amount:c}),`bad`,u)];case`heal`:return[iy(Z(`table-pop-heal`,{amount:c}),`good`,u)];case`missed`:case`skip`:return[iy(Z(`table-pop-${n}`),`plain`,u)];case`eliminated`:return[iy(Z(`table-pop-eliminated`),`bad`,u)];case`turn`:return r===t.seat?[iy(Z(`table-your-turn`),`plain`,d)]:[];case`draw`:return h(l===`discard`?p:f,m(r));case`take`:return h(l===`hand`?m(i):uy(i),m(r));case`discard`:return h(u,p);case`pick`:return h(d,a===`top`?p:m(r));case`move`:return[Ev(o??null,u,uy(i))];case`reshuffle`:return h(p,f);default:return[]}}var my={least:1100,most:2400},hy=40,gy=class{#e=j([]);get sprites(){return B(this.#e)}set sprites(e){M(this.#e,e)}#t=j(!1);get busy(){return B(this.#t)}set busy(e){M(this.#t,e,!0)}#n;#r=j([]);#i=j();#a;#o=1;#s;constructor(e){this.#n=e}start(){this.#a=this.#c;let e=this.#n.onEvents(e=>this.#l(e));return()=>{e(),clearTimeout(this.#s)}}get shown(){return this.#n.events.length-B(this.#r).length}get discardTop(){return this.busy?B(this.#i):this.#c}lifeOwed(e){let t={hurt:1,heal:-1};return B(this.#r).filter(t=>t.seat===e).reduce((e,{kind:n,amount:r=0})=>e+(t[n]??0)*r,0)}get turn(){let{events:e,state:t}=this.#n;return B(this.#r).some(({kind:e})=>e===`turn`)?e.slice(0,this.shown).findLast(({kind:e})=>e===`turn`)?.seat:t?.view?.turn}yetToFall(e){return B(this.#r).some(t=>t.kind===`eliminated`&&t.seat===e)}remove(e){this.sprites=this.sprites.filter(t=>t!==e)}get#c(){return this.#n.state?.view?.discard[0]}#l(e){let t=this.#a;this.#a=this.#c;let{you:n,options:r}=this.#n.state,i=e[0].seat===n?.seat;i&&clearTimeout(this.#s);let a=i?e:[...B(this.#r),...e];if(Cv.current||document.hidden||a.length>hy)return this.#d();M(this.#r,a);let o=a.reduce((e,t)=>e+sy(t),0),s=Math.max(my.least,Math.min(my.most,r.bot_delay*2e3));this.#o=Math.max(1,o/s),(!this.busy||i)&&(M(this.#i,t,!0),this.busy=!0,this.#u())}#u(){let[e,...t]=B(this.#r),n=this.#n.state?.view;if(!e||!n)return this.#d();M(this.#r,t);let r=Math.min(this.#o,1.7),i=py(e,n).map(e=>({...e,ms:e.ms/r,delay:(e.delay??0)/r}));this.sprites=[...this.sprites,...i],this.#s=window.setTimeout(()=>{M(this.#i,cy(e)??B(this.#i),!0),this.#u()},sy(e)/this.#o)}#d(){clearTimeout(this.#s),M(this.#r,[]),this.busy=!1}};function _y(e,t){return e.map((n,r)=>({card:n,key:`${t} ${n} ${e.slice(0,r).filter(e=>e===n).length}`}))}var vy=3,yy=class{#e=j(null);get held(){return B(this.#e)}set held(e){M(this.#e,e)}#t=j(null);get victim(){return B(this.#t)}set victim(e){M(this.#t,e,!0)}#n=j(null);get refusal(){return B(this.#n)}set refusal(e){M(this.#n,e,!0)}#r=j(null);get doubted(){return B(this.#r)}set doubted(e){M(this.#r,e)}#i;constructor(e){this.#i=e}get options(){return this.choicesOf(this.held?.card??null)}get aiming(){return this.options.some(e=>e.target!==null)}get buttons(){if(this.held)return this.options.filter(e=>e.target===null);let{words:e,view:t}=this.#i,n=e.choices.filter(e=>e.target===null),r=e=>e.card!==null&&e.verb!==`use`,i=n.map(e=>xp(e.label)),a=n.filter((e,t)=>r(e)&&i.indexOf(i[t])===t),o=t.decision?.kind===`play`||a[0]?.verb===`discard`,s=n.filter(e=>!r(e)),c=e=>e.verb===`pass`||e.verb===`end`;return[...s.filter(e=>!c(e)),...o||a.length>vy?[]:a,...s.filter(c)]}choicesOf(e){return this.#i.words.choices.filter(t=>t.card===e&&t.verb!==`use`)}choicesAt(e){return this.options.filter(t=>t.target===e)}obstacle(e,t){let n=this.#i.words.obstacles.find(n=>n.card===e&&n.target===t);return n?xp(n.reason):null}tapCard(e){let t=this.held?.key===e.key;if(t&&this.options.length===1&&!this.aiming)return this.choose(this.options[0]);this.clear(),t||(this.held=e)}tapSeat(e){let t=this.choicesAt(e);if(this.refusal=this.victim=null,t.some(e=>e.target_card!==null)||t.length>1)this.victim=e;else if(t.length)this.choose(t[0]);else{if((this.held||this.aiming)&&(this.refusal=this.obstacle(this.held?.card??null,e)),this.refusal)return;if(this.aiming&&this.held)return this.clear();this.clear(),this.#i.sheet={kind:`seat`,seat:e}}}choose(e){e.warning?this.doubted=e:this.commit(e)}commit(e){this.#i.live.play(e.move),this.clear()}clear(){this.held=this.victim=this.refusal=this.doubted=null}},by=`role-covered`,xy=class{live;intent;director;#e=j(null);get sheet(){return B(this.#e)}set sheet(e){M(this.#e,e,!0)}#t=j(!1);get roleCovered(){return B(this.#t)}set roleCovered(e){M(this.#t,e,!0)}constructor(e){this.live=e,this.intent=new yy(this),this.director=new gy(e),this.roleCovered=dm(by)===`true`}get state(){return this.live.state}get view(){return this.state.view}get words(){return this.state.words}get me(){return this.view.seat}get asked(){return this.words.choices.length>0}get over(){return this.view.winner!==null}get turn(){if(!this.over)return this.asked?this.view.turn:this.director.turn}get pending(){let e=this.director.shown===this.live.events.length;return this.asked||e?this.view.decision:null}get company(){return this.state.sitters.filter(({kind:e})=>e===`person`).length+this.state.watchers>1||this.live.chat.length>0}nameOf(e){return this.state.sitters[e].name??Z(`name-${this.view.seats[e].character}`)}roleOf(e){return this.roleCovered?this.publicRoleOf(e):this.view.seats[e].role}publicRoleOf(e){let{role:t,alive:n}=this.view.seats[e];return t===`sheriff`||!n||this.over?t:null}markOf(e){return this.roleCovered||this.view.seats[e].role?null:this.state.you?.marks[e]??null}toggleCover(){this.roleCovered=!this.roleCovered,fm(by,String(this.roleCovered))}},[Sy,Cy]=function(e,t,n){let r={};return[()=>(n(r)||function(e){throw Error(`https://svelte.dev/e/missing_context`)}(),e(r)),e=>t(r,e),()=>n(r)]}(function(e){return pt(mt,`getContext`).get(e)},function(e,t){return pt(mt,`setContext`).set(e,t),t},function(e){return pt(mt,`hasContext`).has(e)}),wy=350,Ty=Cr({shown:null});function Ey(e){return t=>{let n=new AbortController,r,i=()=>{if(clearTimeout(r),t.querySelector(`.rules`)?.clientHeight)return;let n=()=>t.getBoundingClientRect();r=window.setTimeout(()=>Ty.shown={name:e,box:n()},wy)},a=()=>{r!==void 0&&(clearTimeout(r),r=void 0,Ty.shown=null)},o={signal:n.signal};t.addEventListener(`pointerenter`,e=>e.pointerType===`mouse`&&i(),o),t.addEventListener(`focus`,()=>t.matches(`:focus-visible`)&&i(),o);for(let e of[`pointerleave`,`click`,`blur`])t.addEventListener(e,a,o);return()=>{n.abort(),queueMicrotask(a)}}}var e2={ArrowLeft:-1,ArrowUp:-1,ArrowRight:1,ArrowDown:1},t2=[`[data-offer]`,`[data-targetable]`,`[data-hand-card]`,`[data-seat]`];async function n2(...e){await cc(),document.activeElement?.closest(`input, textarea, select, dialog`)||e.map(e=>document.querySelector(e)).find(Boolean)?.focus({preventScroll:!0})}function r2(e,t){e.detail>0||!t||n2(`[data-loot]`,`[data-targetable]`,`[data-testid=prompt] [data-move]`)}function i2(e){let t=e2[e.key],n=document.activeElement;if(!t||!n||e.altKey||e.metaKey)return;let r=n.closest(`[data-testid=prompt]`)?t2.find(e=>document.querySelector(e)):t2.find(e=>n.matches(e));if(!r)return;e.preventDefault();let i=[...document.querySelectorAll(r)],a=i.indexOf(n);i.at(a<0?0:(a+t)%i.length)?.focus()}function a2(e,t){let n=e2[e.key];if(!n||e.altKey||e.metaKey)return;let r=[...t.querySelectorAll(`button`)],i=r[r.findIndex(t=>t===e.target)+n];i&&(e.preventDefault(),i.focus())}var o2=1.45,s2=74,c2=46,l2=5;function u2(e,t,n){let r=(e,n,r)=>{let i=r>1?(t-e)/(r-1):1/0;return{cardWidth:e,cardHeight:n,columns:r,step:Math.max(c2,Math.min(e+l2,i))}},i=Math.max(s2,n/o2),a=Math.max(s2,i*.68,Math.min(i,t/e-l2)),o=r(a,Math.min(n,a*o2*1.04),e),s=(n-l2)/2,c=Math.ceil(e/2);return o.step<69&&s>=79?r(Math.max(s2,s/1.25),s,c):o.step>=Math.max(48,a/2)||s<c2?o:r(Math.max(s2,s*1.1),s,c)}var d2=U(`<p class="svelte-1g5tup9"> </p>`),f2=U(`<button><!></button>`),p2=U(`<div class="svelte-1g5tup9"></div>`),m2=U(`<section data-anchor="hand" class="svelte-1g5tup9"><!></section>`);function h2(e,t){D(t,!0);let n=Sy(),{intent:r}=n,i=j(void 0),a=k(()=>_y(n.view.seats[t.seat].hand??[],`hand`)),o=k(()=>u2(B(a).length,B(i)?.width??0,B(i)?.height??0)),s=k(()=>B(o).cardWidth),c=k(()=>B(o).cardHeight),l=k(()=>B(o).columns),u=k(()=>B(o).step),d=k(()=>B(u)<B(s)-4),f=k(()=>n.asked&&!n.view.aside.length&&n.view.decision?.kind!==`draw`);var p=m2(),m=N(p),h=e=>{var r=d2(),i=F(r,!0);L(e=>G(i,e),[()=>Z(n.view.seats[t.seat].alive?`table-hand-empty`:`table-hand-out`)]),W(e,r)},g=e=>{var t=p2();let n;J(t,23,()=>B(a),e=>e.key,(e,t,n)=>{let i=k(()=>B(f)&&r.choicesOf(B(t).card).length>0),o=k(()=>r.held?.key===B(t).key),s=k(()=>B(n)===B(a).length-1||B(n)===B(l)-1),p=k(()=>B(d)&&!B(o)&&!B(s)),m=k(()=>ig(B(t).card));var h=f2();let g;var _=N(h);{let e=k(()=>!B(d)||B(o)),n=k(()=>B(p)?B(u):void 0);hg(_,{get card(){return B(t).card},get rules(){return B(e)},get inSight(){return B(n)}})}E(h),pu(h,()=>Ey(ng(B(t).card).name)),L(e=>{Y(h,1,q({up:B(o),dimmed:B(f)&&!B(i)}),`svelte-1g5tup9`),X(h,`data-hand-card`,B(t).card),X(h,`data-playable`,B(i)?``:void 0),X(h,`data-held`,B(o)?``:void 0),X(h,`aria-label`,e),X(h,`aria-pressed`,B(o)),g=hu(h,``,g,{left:`${B(n)%B(l)*B(u)}px`,bottom:B(n)<B(l)&&B(a).length>B(l)?`${B(c)+5}px`:0})},[()=>B(f)&&!B(i)?Z(`table-unplayable`,{card:B(m)}):B(m)]),V(`click`,h,e=>{r.tapCard(B(t)),r2(e,r.held!==null)}),W(e,h)}),E(t),L(()=>n=hu(t,``,n,{width:`${(B(l)-1)*B(u)+B(s)}px`,"--card-width":`${B(s)??``}px`,"--card-height":`${B(c)??``}px`,"--card-align":B(d)?`left`:`center`})),W(e,t)};K(m,e=>{B(a).length?B(i)&&e(g,1):e(h)}),E(p),L(e=>X(p,`aria-label`,e),[()=>Z(`table-your-hand`)]),function(e,t,n){ca(sd.observe(e,e=>n(e[t])))}(p,`contentRect`,e=>M(i,e)),W(e,p),O()}H([`click`]);var g2=U(`<span class="svelte-iszl6f"><!></span>`);function _2(e,t){var n=g2();sg(N(n),{gallery:`characters`,get name(){return t.character}}),E(n),W(e,n)}var v2=U(`<button> </button>`),y2=U(`<button class="button primary svelte-1kz02z9"> </button>`),b2=U(`<button class="button icon quiet svelte-1kz02z9"><!></button>`),x2=U(`<button class="button svelte-1kz02z9"> </button> <!>`,1),S2=U(`<div><!> <!></div>`);function C2(e,t){D(t,!0);let n=Sy(),{intent:r,live:i}=n,a=k(()=>t.covered?[]:r.buttons);function o(e){return e.warning||e.verb===`pass`?!1:e.verb===`pick`?B(a).length===1:e.verb===`end`?n.words.choices.every(t=>t===e||t.warning):e.verb!==`ability`||n.view.decision?.kind!==`play`}var s=S2(),c=N(s);J(c,17,()=>B(a),e=>e.move,(e,t)=>{var n=v2(),i=F(n,!0);L((e,r)=>{Y(n,1,e,`svelte-1kz02z9`),X(n,`data-move`,B(t).move),G(i,r)},[()=>q([`button`,{primary:o(B(t)),danger:B(t).verb===`pass`}]),()=>xp(B(t).label)]),V(`click`,n,()=>r.choose(B(t))),W(e,n)});var l=I(c,2),u=e=>{var t=y2(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`table-back`)]),V(`click`,t,()=>i.comeBack()),W(e,t)},d=e=>{var t=b2();Q(N(t),{name:`close`}),E(t),L(e=>X(t,`aria-label`,e),[()=>Z(`table-put-back`)]),V(`click`,t,()=>r.clear()),W(e,t)},f=e=>{var r=x2(),a=P(r),o=F(a,!0),s=I(a,2),c=e=>{var t=y2(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`table-again`)]),V(`click`,t,()=>i.again()),W(e,t)};K(s,e=>{n.state.you&&e(c)}),L(e=>G(o,e),[()=>Z(`table-results`)]),V(`click`,a,function(...e){t.onresults?.apply(this,e)}),W(e,r)},p=e=>{var t=y2(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`table-skip`)]),V(`click`,t,()=>i.skip()),W(e,t)};K(l,e=>{t.covered?e(u):r.held&&!B(a).length?e(d,1):t.onresults?e(f,2):n.state.you?.may_skip&&e(p,3)}),E(s),L(()=>Y(s,1,q({several:B(a).length>1||n.over}),`svelte-1kz02z9`)),W(e,s),O()}H([`click`]);var w2=U(`<span role="timer"><!> </span>`);function T2(e,t){D(t,!0);let n=j(Cr(performance.now())),r=k(()=>Math.max(0,Math.ceil((t.deadline-B(n))/1e3)));la(()=>{t.deadline,M(n,performance.now(),!0);let e=setInterval(()=>M(n,performance.now(),!0),250);return()=>clearInterval(e)});var i=w2(),a=N(i);Q(a,{name:`clock`});var o=I(a);E(i),L((e,t,n)=>{Y(i,1,q({hurry:B(r)<=10}),`svelte-10nxq90`),X(i,`aria-label`,e),G(o,`${t??``}:${n??``}`)},[()=>Z(`table-seconds`,{seconds:B(r)}),()=>Math.floor(B(r)/60),()=>String(B(r)%60).padStart(2,`0`)]),W(e,i),O()}var E2=U(`<p class="svelte-wd6ift"> </p>`),e4=U(`<div aria-hidden="true" class="svelte-wd6ift"></div>`);function t4(e,t){D(t,!0);let{live:n,director:r}=Sy(),i=k(()=>n.story.slice(0,r.shown).filter(e=>e!==null).slice(-3).reverse());var a=e4();J(a,20,()=>B(i),e=>e,(e,t)=>{var n=E2(),r=F(n,!0);L(e=>G(r,e),[()=>xp(t)]),W(e,n)}),E(a),W(e,a),O()}function n4(e){let{intent:t,words:n,view:r}=e,{held:i,refusal:a}=t;if(i){let e={heading:rg(i.card),text:Z(`help-${ng(i.card).name}`)};return a?{...e,refusal:a}:t.victim===null?t.aiming?{...e,step:Z(`table-step-target`)}:t.options.length?e:{...e,refusal:t.obstacle(i.card,null)}:{...e,step:Z(`table-step-loot`)}}let o=xp(n.prompt);if(!e.asked)return{text:o};let s=t.aiming?Z(`table-step-steal`):void 0,c=Z(`table-your-turn`);return r.decision?.kind!==`play`&&r.decision?.kind!==`draw`?{text:o,refusal:a}:{heading:c,step:s,refusal:a,text:o.startsWith(c)?o.slice(c.length).replace(/^\p{P}\s*/u,``):o}}var r4=U(`<span class="face svelte-wlwjlk"><!></span>`),i4=U(`<h2 class="svelte-wlwjlk"> </h2> <p class="svelte-wlwjlk"> </p>`,1),a4=U(`<h2 class="svelte-wlwjlk"> </h2>`),o4=U(`<strong class="svelte-wlwjlk"> </strong>`),s4=U(`<p class="refusal svelte-wlwjlk"> </p>`),c4=U(`<small class="svelte-wlwjlk"> </small>`),l4=U(`<!> <!> <div role="status"><!></div> <!> <p class="text svelte-wlwjlk"> </p> <!>`,1),u4=U(`<div class="slot svelte-wlwjlk"><section data-testid="prompt" tabindex="-1" aria-labelledby="prompt-words"><div class="lead svelte-wlwjlk"><!> <div id="prompt-words" class="words svelte-wlwjlk"><!> <!></div></div> <!></section></div>`);function d4(e,t){D(t,!0);let n=Sy(),{intent:r,live:i}=n,a=k(()=>n4(n)),o=k(()=>B(a).heading),s=k(()=>B(a).step),c=k(()=>B(a).refusal),l=k(()=>B(a).text),u=k(()=>n.view.decision),d=k(()=>n.me!==null&&n.state.sitters[n.me].covered&&!n.over),f=k(()=>!n.asked&&!r.held&&!n.over&&!B(d)),p=k(()=>n.asked&&!r.held&&B(u)?.source!==null),m=k(()=>B(f)?B(u)?.seat:B(p)?B(u)?.source:null);var h=u4(),g=N(h),_=N(g),v=N(_),y=e=>{var t=r4();_2(N(t),{get character(){return n.view.seats[B(m)].character}}),E(t),W(e,t)};K(v,e=>{typeof B(m)==`number`&&e(y)});var b=I(v,2),x=N(b),S=e=>{T2(e,{get deadline(){return i.deadline}})};K(x,e=>{i.deadline!==null&&!B(d)&&e(S)});var C=I(x,2),ee=e=>{var t=i4(),r=P(t),i=F(r,!0),a=F(I(r,2),!0);L((e,t)=>{G(i,e),G(a,t)},[()=>Z(`table-covered`),()=>xp(n.words.prompt)]),W(e,t)},te=e=>{var t=l4(),r=P(t),i=e=>{var t=a4(),n=F(t,!0);L(()=>G(n,B(o))),W(e,t)};K(r,e=>{B(o)&&e(i)});var a=I(r,2),u=e=>{var t=o4(),n=F(t,!0);L(()=>G(n,B(s))),W(e,t)};K(a,e=>{B(s)&&e(u)});var d=I(a,2),p=N(d),m=e=>{var t=s4(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`table-refusal`,{reason:B(c)})]),W(e,t)};K(p,e=>{B(c)&&e(m)}),E(d);var h=I(d,2),g=e=>{t4(e,{})};K(h,e=>{B(f)&&e(g)});var _=I(h,2),v=F(_,!0),y=I(_,2),b=e=>{var t=c4(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`table-watching`)]),W(e,t)};K(y,e=>{n.me===null&&B(f)&&e(b)}),L(()=>G(v,B(l))),W(e,t)};K(C,e=>{B(d)?e(ee):e(te,-1)}),E(b),E(_),C2(I(_,2),{get covered(){return B(d)},get onresults(){return t.onresults}}),E(g),E(h),L(()=>{Y(g,1,q([`panel`,{calm:B(f),attacked:B(p),reading:r.held,stacked:!B(d)&&r.buttons.length>1||n.over}]),`svelte-wlwjlk`),X(g,`data-decision`,n.asked?B(u)?.kind:void 0)}),W(e,h),O()}var f4=al(`<svg viewBox="0 0 10 22" aria-hidden="true"><path class="tip svelte-12symfm" d="M1.8 9C1.8 5 3 2.2 5 .8 7 2.2 8.2 5 8.2 9z"></path><path class="case svelte-12symfm" d="M1.4 9h7.2v9.5h.7v2.7H.7v-2.7h.7z"></path><path class="shine svelte-12symfm" d="M3.4 10.5v7"></path></svg>`),p4=U(`<span class="svelte-12symfm"></span>`);function m4(e,t){var n=p4();J(n,21,()=>({length:t.most}),Tl,(e,n,r)=>{var i=f4();L(()=>Y(i,0,q({spent:r>=t.life}),`svelte-12symfm`)),W(e,i)}),E(n),W(e,n)}var h4=U(`<i><!></i>`),g4=U(`<div class="lifted svelte-1ozcpm7"><!> <!></div>`),_4=U(`<b> </b>`),v4=al(`<svg class="burst svelte-1ozcpm7" viewBox="-50 -50 100 100"><path d="M0-48l9 26 24-16-9 26 25 4-23 14 17 23-28-8L8 48-4 24l-22 19 3-28-26-3 24-14-16-24 28 6z"></path><circle r="13" class="svelte-1ozcpm7"></circle></svg>`),y4=al(`<svg class="arrow svelte-1ozcpm7" viewBox="0 0 60 12"><path d="M4 6h48M2 2l6 4-6 4M8 2l6 4-6 4M50 2l9 4-9 4z"></path></svg>`),b4=U(`<span class="shot svelte-1ozcpm7"></span>`),x4=U(`<div class="sprite svelte-1ozcpm7"><!></div>`),S4=U(`<div class="effects svelte-1ozcpm7" aria-hidden="true"></div>`);function C4(e,t){D(t,!0);let{director:n}=Sy();var r=S4();J(r,20,()=>n.sprites,e=>e,(e,t)=>{let r=k(()=>t.look);var i=x4(),a=N(i),o=e=>{var t=g4();let n;var i=N(t);hg(i,{get card(){return B(r).card},rules:!1});var a=I(i,2),o=e=>{var t=h4(),n=N(t);{let e=k(()=>B(r).verdict===`good`?`check`:`close`);Q(n,{get name(){return B(e)}})}E(t),L(()=>Y(t,1,q(B(r).verdict),`svelte-1ozcpm7`)),W(e,t)};K(a,e=>{B(r).verdict&&e(o)}),E(t),L(()=>n=hu(t,``,n,{"--card-width":`${B(r).width??``}px`})),W(e,t)},s=e=>{var t=_4(),n=F(t,!0);L(()=>{Y(t,1,q(B(r).tone),`svelte-1ozcpm7`),G(n,B(r).text)}),W(e,t)},c=e=>{m4(e,{life:1,most:1})},l=e=>{W(e,v4())},u=e=>{W(e,y4())},d=e=>{W(e,b4())};K(a,e=>{B(r).kind===`card`?e(o):B(r).kind===`word`?e(s,1):B(r).kind===`bullet`?e(c,2):B(r).kind===`burst`?e(l,3):B(r).kind===`arrow`?e(u,4):e(d,-1)}),E(i),pu(i,()=>function(e){return t=>{let r=t.animate(e.frames,{duration:e.ms,delay:e.delay});r.onfinish=()=>n.remove(e)}}(t)),L(()=>X(i,`data-sprite`,B(r).kind)),W(e,i)}),E(r),W(e,r),O()}var w4=U(`<em class="svelte-7hzjuh"><!> </em>`),T4=U(`<li><span><!></span> <span class="who svelte-7hzjuh"><b class="svelte-7hzjuh"><bdi> </bdi></b> <span class="svelte-7hzjuh"> </span></span> <!> <span class="badge svelte-7hzjuh"><!></span></li>`),E4=U(`<p role="status" class="svelte-7hzjuh"> </p>`),e3=U(`<button class="button primary svelte-7hzjuh"> </button>`),t3=U(`<div class="shade svelte-7hzjuh"><section class="panel svelte-7hzjuh" data-testid="ending" tabindex="-1" aria-labelledby="ending-title"><header class="svelte-7hzjuh"><span class="emblem svelte-7hzjuh"><!></span> <h2 id="ending-title" class="svelte-7hzjuh"> </h2> <p class="svelte-7hzjuh"> </p></header> <ul class="svelte-7hzjuh"></ul> <footer class="svelte-7hzjuh"><!> <button class="button svelte-7hzjuh"> </button> <!></footer></section></div>`);function n3(e,t){D(t,!0);let n=(e,t=f)=>{let n=k(()=>B(c)[t()]),r=k(()=>B(n).character),a=k(()=>B(n).role),o=k(()=>B(n).alive);var l=T4(),u=N(l);_2(N(u),{get character(){return B(r)}}),E(u);var d=I(u,2),p=N(d),m=F(N(p),!0);E(p);var h=F(I(p,2),!0);E(d);var g=I(d,2),_=e=>{var t=w4(),n=N(t);Q(n,{name:`star`});var r=I(n,1,!0);E(t),L(e=>G(r,e),[()=>Z(`table-winner`)]),W(e,t)},v=k(()=>B(s).includes(t()));K(g,e=>{B(v)&&e(_)});var y=I(g,2),b=N(y);{let e=k(()=>B(a)??``);sg(b,{gallery:`roles`,get name(){return B(e)}})}E(y),E(l),L((e,t,n)=>{Y(l,1,e,`svelte-7hzjuh`),Y(u,1,q([`face`,{out:!B(o)}]),`svelte-7hzjuh`),G(m,t),G(h,n)},[()=>q({won:B(s).includes(t())}),()=>i.nameOf(t()),()=>Z(`table-ending-line`,{role:Z(`name-${B(a)}`),you:t()===i.me?`yes`:`no`,alive:B(o)?`yes`:`no`})]),W(e,l)},r={law:`sheriff`,outlaws:`outlaw`},i=Sy(),a=k(()=>i.view),o=k(()=>B(a).winner),s=k(()=>B(a).winners),c=k(()=>B(a).seats),l=k(()=>B(o)??``),u=k(()=>[...B(c).keys()].filter(e=>!B(s).includes(e)));hd(()=>void n2(`[data-testid=ending]`));var d=t3(),p=N(d),m=N(p),h=N(m),g=N(h);{let e=k(()=>r[B(l)]??B(l));sg(g,{gallery:`roles`,get name(){return B(e)}})}E(h);var _=I(h,2),v=F(_,!0),y=F(I(_,2),!0);E(m);var b=I(m,2);J(b,20,()=>[...B(s),...B(u)],e=>e,(e,t)=>{n(e,()=>t)}),E(b);var x=I(b,2),S=N(x),C=e=>{var t=E4(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`table-next-open`)]),W(e,t)};K(S,e=>{i.state.next&&e(C)});var ee=I(S,2),te=F(ee,!0),ne=I(ee,2),re=e=>{var t=e3(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`table-again`)]),V(`click`,t,()=>i.live.again()),W(e,t)},ie=e=>{var t=e3(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`table-next-follow`)]),V(`click`,t,()=>Em(`/t/${i.state.next}`)),W(e,t)};K(ne,e=>{i.state.you?e(re):i.state.next&&e(ie,1)}),E(x),E(p),E(d),L((e,t,n)=>{G(v,e),G(y,t),G(te,n)},[()=>Z(`table-ending-title`,{side:B(l)}),()=>xp(i.words.prompt),()=>Z(`table-see-table`)]),V(`click`,ee,function(...e){t.onclose?.apply(this,e)}),W(e,d),O()}H([`click`]),new yv(()=>window.scrollX,e=>xc(window,`scroll`,e)),new yv(()=>window.scrollY,e=>xc(window,`scroll`,e));var r3=new yv(()=>window.innerWidth,e=>xc(window,`resize`,e));new yv(()=>window.innerHeight,e=>xc(window,`resize`,e)),new yv(()=>window.outerWidth,e=>xc(window,`resize`,e)),new yv(()=>window.outerHeight,e=>xc(window,`resize`,e)),new yv(()=>window.screenLeft,e=>{let t=window.screenLeft,n=requestAnimationFrame(function r(){n=requestAnimationFrame(r),t!==(t=window.screenLeft)&&e()});return()=>{cancelAnimationFrame(n)}}),new yv(()=>window.screenTop,e=>{let t=window.screenTop,n=requestAnimationFrame(function r(){n=requestAnimationFrame(r),t!==(t=window.screenTop)&&e()});return()=>{cancelAnimationFrame(n)}}),new yv(()=>navigator.onLine,e=>{let t=xc(window,`online`,e),n=xc(window,`offline`,e);return()=>{t(),n()}});var i3=U(`<div class="panel svelte-10x75fb" role="tooltip"><h3 class="svelte-10x75fb"> </h3> </div>`);function a3(e,t){D(t,!0);let n=j(0);var r=ol(),i=P(r),a=e=>{let t=k(()=>Ty.shown),r=k(()=>B(t).name),i=k(()=>B(t).box),a=k(()=>(r3.current??0)-260-10);var o=i3();let s;var c=N(o),l=F(c,!0),u=I(c);E(o),L((e,t,r)=>{s=hu(o,``,s,{width:`260px`,left:e,top:`${B(i).top>B(n)+20?B(i).top-B(n)-10:B(i).bottom+10}px`}),G(l,t),G(u,` ${r??``}`)},[()=>`${Math.max(10,Math.min(B(a),B(i).x+(B(i).width-260)/2))}px`,()=>Z(`name-${B(r)}`),()=>Z(`help-${B(r)}`)]),ld(o,`offsetHeight`,e=>M(n,e)),W(e,o)};K(i,e=>{Ty.shown&&e(a)}),W(e,r),O()}var o3=U(`<div class="visually-hidden" aria-live="polite"><p> </p> <p> </p></div>`);function s3(e,t){D(t,!0);let n=Sy(),r=j(``);hd(()=>n.live.onEvents(e=>{let t=n.live.story.slice(-e.length).filter(e=>e!==null);t.length&&M(r,t.map(xp).join(` `),!0)}));var i=o3(),a=N(i),o=F(a,!0),s=F(I(a,2),!0);E(i),L(e=>{G(o,B(r)),G(s,e)},[()=>n.asked?xp(n.words.prompt):``]),W(e,i),O()}var c3=al(`<path class="edge svelte-1w0s9hw"></path><path class="dashes svelte-1w0s9hw"></path>`,1),l3=al(`<g><!><path class="head svelte-1w0s9hw"></path></g>`),u3=al(`<svg aria-hidden="true" class="svelte-1w0s9hw"><!></svg>`);function d3(e,t){D(t,!0);let n=Sy(),r,i=j(null);la(()=>{t.layout;let{seat:e,source:r=null,kind:o}=n.pending??{};M(i,r===null||r===e||o===`dying`?null:a(r,e),!0)});function a(e,n){let i=r.getBoundingClientRect(),[a,o]=[e,n].map(e=>r.parentElement.querySelector(`[data-seat="${e}"]`).getBoundingClientRect()),[s,c]=[o.x-a.x,o.y-a.y],l=Math.min((a.width/2+t.unit/2)/Math.abs(s),(a.height/2+t.unit/2)/Math.abs(c));return{x:a.x+a.width/2+s*l-i.x,y:a.y+a.height/2+c*l-i.y,length:Math.hypot(s,c)*Math.max(0,1-2*l)/t.unit,angle:Math.atan2(c,s)*180/Math.PI}}var o=u3(),s=N(o),c=e=>{let n=k(()=>B(i).x),r=k(()=>B(i).y),a=k(()=>B(i).length),o=k(()=>B(i).angle);var s=l3(),c=N(s),l=e=>{var t=c3(),n=P(t),r=I(n);L(()=>{X(n,`d`,`M0 0H${B(a)-1.2}`),X(r,`d`,`M0 0H${B(a)-1.2}`)}),W(e,t)};K(c,e=>{B(a)>1.5&&e(l)});var u=I(c);E(s),L(()=>{X(s,`transform`,`translate(${B(n)??``} ${B(r)??``}) rotate(${B(o)??``}) scale(${t.unit??``})`),X(u,`d`,`M${B(a)??``} 0l-1.4-.75.3.75-.3.75z`)}),W(e,s)};K(s,e=>{B(i)&&e(c)}),E(o),dd(o,e=>r=e,()=>r),W(e,o),O()}var f3=U(`<span class="svelte-254s4"> </span>`);function p3(e,t){D(t,!0);let{live:n,director:r}=Sy(),i=k(()=>n.story.findLastIndex((e,t)=>e!==null&&t<r.shown)),a=k(()=>n.story[B(i)]);var o=ol();_l(P(o),()=>B(i),e=>{var t=f3(),n=F(t,!0);L(e=>G(n,e),[()=>B(a)?xp(B(a)):``]),W(e,t)}),W(e,o),O()}var m3=U(`<span class="svelte-1rbpdla"> </span>`),h3=U(`<button></button>`),g3=U(`<p class="svelte-1rbpdla"><!></p>`),_3=U(`<div data-anchor="centre"><div><div class="deck svelte-1rbpdla" role="img" data-anchor="deck"><!> <b class="svelte-1rbpdla"> </b></div> <button data-anchor="discard"><!></button></div> <!> <!></div>`);function v3(e,t){D(t,!0);let n=Sy(),r=k(()=>n.view),i=k(()=>B(r).deck_size),a=k(()=>B(r).discard),o=k(()=>B(r).aside),s=k(()=>n.director.discardTop),c=k(()=>B(s)&&ng(B(s)).name),l=k(()=>B(o).length>0&&!n.asked);var u=_3(),d=N(u),f=N(d),p=N(f);hg(p,{});var m=F(I(p,2),!0);E(f);var h=I(f,2),g=N(h),_=e=>{hg(e,{get card(){return B(s)},rules:!1})},v=e=>{var t=m3(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`table-discards`)]),W(e,t)};K(g,e=>{B(s)?e(_):e(v,-1)}),E(h),pu(h,()=>B(c)&&Ey(B(c))),E(d);var y=I(d,2),b=e=>{var t=h3();J(t,21,()=>_y(B(o),`aside`),({card:e,key:t})=>t,(e,t)=>{let n=()=>B(t).card;hg(e,{get card(){return n()},rules:!1})}),E(t),L(e=>{Y(t,1,q([`aside`,{many:B(o).length>6}]),`svelte-1rbpdla`),X(t,`aria-label`,e)},[()=>Z(`table-on-offer`)]),V(`click`,t,()=>n.sheet={kind:`aside`}),W(e,t)};K(y,e=>{B(l)&&e(b)});var x=I(y,2),S=e=>{var t=g3();p3(N(t),{}),E(t),W(e,t)};K(x,e=>{t.caption&&e(S)}),E(u),L((e,n)=>{Y(u,1,q([`centre`,{wide:t.wide}]),`svelte-1rbpdla`),Y(d,1,q([`piles`,{hidden:B(l)}]),`svelte-1rbpdla`),X(f,`aria-label`,e),G(m,B(i)),Y(h,1,q([`discard`,{deep:B(a).length>1}]),`svelte-1rbpdla`),X(h,`aria-label`,n)},[()=>Z(`table-deck`,{count:B(i)}),()=>Z(`table-discard-button`,{count:B(a).length,card:B(s)?rg(B(s)):``})]),V(`click`,h,()=>n.sheet={kind:`discard`}),W(e,u),O()}H([`click`]);var y3=[.5,1],b3={4:[[0,.44],[.5,.02]],5:[[0,.52],[.14,.06]],6:[[0,.64],[0,.29],[.5,0]],7:[[0,.665],[0,.333],[.2,0]],8:[[0,.665],[0,.333],[0,0],[.5,0]]},x3={4:[[.02,.42],[.5,0]],5:[[.01,.52],[.25,0]],6:[[.02,.62],[.1,.1],[.5,0]],7:[[.02,.64],[.01,.2],[.335,0]],8:[[.02,.72],[0,.36],[.17,0],[.5,0]]},S3=U(`<span class="badge svelte-12w886r"><!></span> <b class="svelte-12w886r"> </b> <span class="goal svelte-12w886r"> </span> <i class="svelte-12w886r"><!></i> <span class="visually-hidden svelte-12w886r"> </span>`,1),C3=U(`<!> <span class="svelte-12w886r"> </span>`,1),w3=U(`<button data-testid="role"><!></button>`);function T3(e,t){D(t,!0);let n=Sy(),r=k(()=>n.roleCovered?null:n.view.seats[t.seat].role);var i=w3(),a=N(i),o=e=>{var n=S3(),i=P(n);sg(N(i),{gallery:`roles`,get name(){return B(r)}}),E(i);var a=I(i,2),o=F(a,!0),s=I(a,2),c=F(s,!0),l=I(s,2);Q(N(l),{name:`covered`}),E(l);var u=F(I(l,2),!0);L((e,t,n,r)=>{G(o,e),G(c,t),X(l,`title`,n),G(u,r)},[()=>Z(`name-${B(r)}`),()=>Z(t.large?`goal-${B(r)}`:`table-goal-${B(r)}`),()=>Z(`table-cover`),()=>Z(`table-cover`)]),W(e,n)},s=e=>{var t=C3(),n=P(t);Q(n,{name:`eye`});var r=F(I(n,2),!0);L(e=>G(r,e),[()=>Z(`table-uncover`)]),W(e,t)};K(a,e=>{B(r)?e(o):e(s,-1)}),E(i),L(()=>Y(i,1,q({covered:!B(r),large:t.large}),`svelte-12w886r`)),V(`click`,i,()=>n.toggleCover()),W(e,i),O()}H([`click`]);function E3(e,t){let{character:n,alive:r,life:i,max_life:a,hand_size:o,table:s,distance:c}=e.view.seats[t],l=e.state.sitters[t],u=e.roleOf(t),d=e.markOf(t);return[e.nameOf(t),t===e.me&&Z(`table-you`),l.name&&Z(`name-${n}`),u&&Z(`name-${u}`),d&&Z(`table-suspected`,{role:Z(`name-${d}`)}),r?Z(`table-life`,{life:Math.max(0,i),most:a}):Z(`table-out`),r&&Z(`table-hand-size`,{count:o}),c&&Z(`table-distance`,{distance:c}),s.length&&Z(`table-in-play-list`,{cards:Sp(s.map(rg))}),!e.over&&e.view.turn===t&&Z(`table-has-turn`),e6(e,t)&&Z(`table-${e6(e,t)}`)].filter(Boolean).join(`. `)}function e6(e,t){let{kind:n,covered:r,connected:i}=e.state.sitters[t];return n!==`person`||e.over?null:r?`bot`:i?null:`away`}var t6=U(`<b class="svelte-1wnz4k">?</b>`),n6=U(`<span><!> <!></span>`);function r6(e,t){D(t,!0);let n=md(t,`guess`,3,!1);var r=n6(),i=N(r);sg(i,{gallery:`roles`,get name(){return t.role}});var a=I(i,2),o=e=>{W(e,t6())};K(a,e=>{n()&&e(o)}),E(r),pu(r,()=>Ey(t.role)),L(()=>{Y(r,1,q({guess:n()}),`svelte-1wnz4k`),X(r,`data-role`,t.role)}),W(e,r),O()}var i6=U(`<span class="bars svelte-1szf8dc"></span>`),a6=U(`<span class="absent svelte-1szf8dc"> </span>`),o6=U(`<span class="sight svelte-1szf8dc"><!></span>`),s6=U(`<span><!></span> <!> <!> <!> <!>`,1);function c6(e,t){D(t,!0);let n=Sy(),r=k(()=>n.view.seats[t.seat]),i=k(()=>B(r).character),a=k(()=>B(r).table),o=k(()=>n.publicRoleOf(t.seat)),s=k(()=>n.markOf(t.seat)),c=k(()=>e6(n,t.seat));var l=s6(),u=P(l);_2(N(u),{get character(){return B(i)}}),E(u),pu(u,()=>Ey(B(i)));var d=I(u,2),f=e=>{W(e,i6())},p=k(()=>B(a).some(e=>e.startsWith(`jail:`)));K(d,e=>{B(p)&&e(f)});var m=I(d,2),h=e=>{var t=a6(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`table-${B(c)}-short`)]),W(e,t)};K(m,e=>{B(c)&&e(h)});var g=I(m,2),_=e=>{r6(e,{get role(){return B(o)}})},v=e=>{r6(e,{get role(){return B(s)},guess:!0})};K(g,e=>{B(o)?e(_):B(s)&&e(v,1)});var y=I(g,2),b=e=>{var t=o6();Q(N(t),{name:`sight`}),E(t),W(e,t)};K(y,e=>{t.lit&&e(b)}),L(()=>Y(u,1,q([`portrait`,{out:t.out}]),`svelte-1szf8dc`)),W(e,l),O()}var l6=U(`<span class="turn svelte-5lac7x"><!> </span>`),u6=U(`<span class="turn svelte-5lac7x"> </span>`),d6=U(`<span class="dots svelte-5lac7x"><i class="svelte-5lac7x"></i><i class="svelte-5lac7x"></i><i class="svelte-5lac7x"></i></span>`);function f6(e,t){D(t,!0);let n=Sy(),r=k(()=>n.pending?.seat===t.seat),i=k(()=>n.turn===t.seat);var a=ol(),o=P(a),s=e=>{var t=l6(),n=N(t);Q(n,{name:`star`});var r=I(n,1,!0);E(t),L(e=>G(r,e),[()=>Z(`table-winner`)]),W(e,t)},c=k(()=>n.view.winners.includes(t.seat)),l=e=>{var t=u6(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`table-flag-turn`)]),W(e,t)},u=e=>{W(e,d6())};K(o,e=>{B(c)?e(s):B(i)?e(l,1):B(r)&&e(u,2)}),W(e,a),O()}var p6=U(`<b class="svelte-pmr5ql"> </b>`),m6=U(`<span class="slot svelte-pmr5ql"><span><!> <!></span></span>`),h6=U(`<span></span>`);function g6(e,t){D(t,!0);var n=h6();J(n,20,()=>t.cards,e=>e,(e,t)=>{let n=k(()=>tg(ng(t).name)),r=k(()=>B(n).name),i=k(()=>B(n).border),a=k(()=>B(n).range);var o=m6(),s=N(o),c=N(s);sg(c,{gallery:`cards`,get name(){return B(r)}});var l=I(c,2),u=e=>{var t=p6(),n=F(t,!0);L(()=>G(n,B(a))),W(e,t)};K(l,e=>{B(a)!==null&&e(u)}),E(s),pu(s,()=>Ey(B(r))),E(o),L(()=>{Y(s,1,`chip ${B(i)??``}`,`svelte-pmr5ql`),X(s,`data-laid`,t)}),W(e,o)}),E(n),L(()=>Y(n,1,q([`laid`,{beside:t.beside,crowded:t.cards.length>3}]),`svelte-pmr5ql`)),W(e,n),O()}var _6=U(`<span class="svelte-djdeew"><!> </span>`),v6=U(`<span class="distance svelte-djdeew"><!> </span>`),y6=U(`<!> <span class="counts svelte-djdeew"><span class="svelte-djdeew"><!> </span> <!></span>`,1),b6=U(`<span class="was svelte-djdeew"> <small class="svelte-djdeew"> </small></span>`),x6=U(`<button><span class="plaque svelte-djdeew"><span class="name svelte-djdeew"><!> <bdi class="svelte-djdeew"> </bdi></span> <span class="face svelte-djdeew"><!></span> <!> <!></span> <!> <!></button>`);function S6(e,t){D(t,!0);let n=Sy(),{intent:r,director:i}=n,a=k(()=>n.view.seats[t.seat]),o=k(()=>B(a).alive||i.yetToFall(t.seat)),s=k(()=>n.roleOf(t.seat)),c=k(()=>e6(n,t.seat)),l=k(()=>r.choicesAt(t.seat)),u=k(()=>B(l).length>0),d=k(()=>B(l).length===1?`${xp(B(l)[0].label)}. `:``),f=k(()=>t.seat===n.me&&!n.state.sitters[t.seat].name);var p=x6(),m=N(p),h=N(m),g=N(h),_=e=>{Q(e,{get name(){return B(c)}})};K(g,e=>{B(c)&&e(_)});var v=F(I(g,2),!0);E(h);var y=I(h,2),b=N(y);{let e=k(()=>!B(o));c6(b,{get seat(){return t.seat},get lit(){return B(u)},get out(){return B(e)}})}E(y);var x=I(y,2),S=e=>{var r=y6(),o=P(r);{let e=k(()=>B(a).life+i.lifeOwed(t.seat));m4(o,{get life(){return B(e)},get most(){return B(a).max_life}})}var s=I(o,2),c=N(s),l=N(c);Q(l,{name:`hand`});var u=I(l,1,!0);E(c);var d=I(c,2),f=e=>{var t=_6(),n=N(t);Q(n,{name:`sight`});var r=I(n,1,!0);E(t),L(e=>{X(t,`title`,e),G(r,B(a).reach)},[()=>Z(`table-range`,{range:B(a).reach})]),W(e,t)},p=e=>{var t=v6(),n=N(t);Q(n,{name:`distance`});var r=I(n,1,!0);E(t),L(e=>{X(t,`title`,e),G(r,B(a).distance)},[()=>Z(`table-distance`,{distance:B(a).distance})]),W(e,t)};K(d,e=>{t.seat===n.me?e(f):B(a).distance&&e(p,1)}),E(s),L(e=>{X(c,`title`,e),G(u,B(a).hand_size)},[()=>Z(`table-hand-size`,{count:B(a).hand_size})]),W(e,r)};K(x,e=>{B(o)&&e(S)});var C=I(x,2),ee=e=>{var t=b6(),n=N(t,!0),r=F(I(n),!0);E(t),L((e,t)=>{G(n,e),G(r,t)},[()=>Z(`name-${B(s)}`),()=>Z(`table-out`)]),W(e,t)};K(C,e=>{B(o)||e(ee)}),E(m);var te=I(m,2);f6(te,{get seat(){return t.seat}}),g6(I(te,2),{get cards(){return B(a).table},get beside(){return t.bottom}}),E(p),L((e,i)=>{Y(p,1,q([`seat`,{wide:t.wide,turn:n.turn===t.seat,waited:n.pending?.seat===t.seat,lit:B(u),unlit:r.aiming&&r.held&&!B(u),out:!B(o),mine:t.seat===n.me}]),`svelte-djdeew`),X(p,`data-seat`,t.seat),X(p,`data-targetable`,B(u)?``:void 0),X(p,`aria-label`,e),G(v,i)},[()=>B(d)+E3(n,t.seat),()=>B(f)?Z(`table-you`):n.nameOf(t.seat)]),V(`click`,p,function(e){r.tapSeat(t.seat),r2(e,r.victim!==null)}),W(e,p),O()}H([`click`]);var C6=U(`<button><!></button>`),w6=U(`<b class="svelte-8i781f"> </b>`),T6=U(`<button data-loot="" class="svelte-8i781f"><!> <!></button>`),E6=U(`<section><h2 class="svelte-8i781f"> </h2> <div class="svelte-8i781f"><!> <!></div></section>`);function eb(e,t){D(t,!0);let n=Sy(),{intent:r}=n,i=k(()=>n.asked?_y(n.view.aside,`aside`):[]),a=k(()=>r.victim===null?[]:r.choicesAt(r.victim)),o=k(()=>B(i).length||B(a).length),s=k(()=>{let{victim:e}=r;if(e===n.me)return Z(`table-loot-own`);if(e!==null)return Z(`table-loot`,{name:n.nameOf(e)});let t=n.view.decision?.cause;return t&&bp(`name-${t}`)?Z(`name-${t}`):Z(`table-on-offer`)});var c=ol(),l=P(c),u=e=>{var t=E6(),c=N(t),l=F(c,!0),u=I(c,2);let d;var f=N(u);J(f,17,()=>B(i),e=>e.key,(e,t)=>{let n=k(()=>r.held?.key===B(t).key);var i=C6();hg(N(i),{get card(){return B(t).card}}),E(i),pu(i,()=>Ey(ng(B(t).card).name)),L(e=>{Y(i,1,q({up:B(n)}),`svelte-8i781f`),X(i,`data-offer`,B(t).card),X(i,`data-held`,B(n)?``:void 0),X(i,`aria-label`,e),X(i,`aria-pressed`,B(n))},[()=>ig(B(t).card)]),V(`click`,i,e=>{r.tapCard(B(t)),r2(e,r.held!==null)}),W(e,i)}),J(I(f,2),17,()=>B(a),e=>e.move,(e,t)=>{let i=k(()=>B(t).target_card);var a=T6(),o=N(a);hg(o,{get card(){return B(i)}});var s=I(o,2),c=e=>{var r=w6(),i=F(r,!0);L(e=>G(i,e),[()=>Z(`table-loot-hand`,{count:n.view.seats[B(t).target].hand_size})]),W(e,r)};K(s,e=>{B(i)||e(c)}),E(a),pu(a,()=>B(i)&&Ey(ng(B(i)).name)),L(e=>{X(a,`data-offer`,B(i)??`hand`),X(a,`data-move`,B(t).move),X(a,`aria-label`,e)},[()=>xp(B(t).label)]),V(`click`,a,()=>r.choose(B(t))),W(e,a)}),E(u),E(t),L(e=>{Y(t,1,q({few:B(o)<=3,several:B(o)>3&&B(o)<=5}),`svelte-8i781f`),X(t,`aria-label`,B(s)),G(l,B(s)),d=hu(u,``,d,{"--columns":e})},[()=>B(o)>4?Math.ceil(B(o)/2):B(o)]),W(e,t)};K(l,e=>{B(o)&&e(u)}),W(e,c),O()}H([`click`]);var tb=U(`<div class="place svelte-t0w6np"><!></div>`),nb=U(`<section><div class="baize svelte-t0w6np"></div> <!> <!> <!> <!> <!></section>`);function rb(e,t){D(t,!0);let n=Sy(),r=j(0),i=j(0),a=k(()=>n.view.seats.length),o=k(()=>B(r)>=640&&B(r)>B(i)*1.3),s=k(()=>function(e,t,n){let r=n?Math.min(e/54,t/29):Math.min(e/31.5,t/33);return Math.max(12,Math.min(24,r))}(B(r),B(i),B(o))),c=k(()=>function(e,t){let n=(t?x3:b3)[e],r=n.filter(([e])=>e<.5).map(([e,t])=>[1-e,t]);return[y3,...n,...r.reverse()]}(B(a),B(o))),l=k(()=>n.me??0);var u=nb();let d;var f=I(N(u),2);v3(f,{get wide(){return B(o)},get caption(){return t.caption}});var p=I(f,2);d3(p,{get layout(){return`${B(r)??``} ${B(i)??``}`},get unit(){return B(s)}});var h=I(p,2);J(h,17,()=>B(c),Tl,(e,t,n)=>{let r=St(()=>m(B(t),2)),i=()=>B(r)[0],s=()=>B(r)[1];var c=tb();let u;var d=N(c);{let e=k(()=>(B(l)+n)%B(a));S6(d,{get seat(){return B(e)},bottom:n===0,get wide(){return B(o)}})}E(c),L(()=>u=hu(c,``,u,{"--x":i(),"--y":s()})),W(e,c)});var g=I(h,2),_=e=>{{let t=k(()=>B(s)>=16);T3(e,{get seat(){return n.me},get large(){return B(t)}})}};K(g,e=>{n.me!==null&&e(_)}),eb(I(g,2),{}),E(u),L(e=>{Y(u,1,q([`ring`,{wide:B(o),low:!B(o)&&B(i)<380}]),`svelte-t0w6np`),X(u,`aria-label`,e),d=hu(u,``,d,{"font-size":`${B(s)??``}px`})},[()=>Z(`table-seats`)]),ld(u,`clientWidth`,e=>M(r,e)),ld(u,`clientHeight`,e=>M(i,e)),W(e,u),O()}var ib=U(`<button class="button person svelte-18fkvl8"> </button>`),ab=U(`<p class="help svelte-18fkvl8"> </p> <!>`,1),ob=U(`<p class="hint"> </p>`),sb=U(`<div class="stack"><!> <div class="folds svelte-18fkvl8"><!> <!> <!></div> <div class="field svelte-18fkvl8"><a class="button" href="/"> </a> <!></div></div>`);function cb(e,t){D(t,!0);let n=k(()=>t.live.state),r=k(()=>B(n)?.you?.host&&B(n).status===`playing`),i=k(()=>(B(n)?.sitters??[]).map((e,t)=>({...e,seat:t})).filter(({kind:e,seat:t})=>e===`person`&&t!==B(n)?.you?.seat).filter(({seat:e})=>B(n)?.view?.seats[e].alive));var a=ol(),o=P(a),s=e=>{var a=sb(),o=N(a),s=e=>{hh(e,{get options(){return B(n).options},onchange:e=>t.live.setOptions(e)})};K(o,e=>{B(r)&&e(s)});var c=I(o,2),l=N(c),u=e=>{{let n=k(()=>Z(`cover`));lh(e,{get title(){return B(n)},children:(e,n)=>{var r=ab(),a=P(r),o=F(a,!0);J(I(a,2),17,()=>B(i),({seat:e,name:t,covered:n,connected:r})=>e,(e,n)=>{let r=()=>B(n).seat,i=()=>B(n).name,a=()=>B(n).covered,o=()=>B(n).connected,s=k(()=>i()??Z(`seat`,{seat:r()+1}));var c=ib(),l=F(c,!0);L(e=>{c.disabled=a(),G(l,e)},[()=>Z(a()?`cover-done`:o()?`cover-person`:`cover-absent`,{name:B(s)})]),V(`click`,c,()=>t.live.cover(r())),W(e,c)}),L(e=>G(o,e),[()=>Z(`cover-help`)]),W(e,r)},$$slots:{default:!0}})}};K(l,e=>{B(r)&&B(i).length&&e(u)});var d=I(l,2);{let e=k(()=>Z(`invite-watchers`)),t=k(()=>B(n).watchers?[Z(`watchers`,{count:B(n).watchers})]:[]);lh(d,{get title(){return B(e)},get summary(){return B(t)},children:(e,t)=>{T0(e,{get invitation(){return B(n).invitation},started:!0})},$$slots:{default:!0}})}rv(I(d,2),{get live(){return t.live},get table(){return B(n)}}),E(c);var f=I(c,2),p=N(f),m=F(p,!0),h=I(p,2),g=e=>{var t=ob(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`menu-seat-kept`)]),W(e,t)};K(h,e=>{B(n).you&&B(n).status===`playing`&&e(g)}),E(f),E(a),L(e=>G(m,e),[()=>Z(`to-first-page`)]),V(`click`,p,function(...e){th?.apply(this,e)}),W(e,a)};K(o,e=>{B(n)&&e(s)}),W(e,a),O()}H([`click`]);var lb=U(`<h3 class="svelte-1srjamk"><i class="svelte-1srjamk"><!></i> </h3>`),ub=U(`<p class="help svelte-1srjamk"> </p>`),db=U(`<button class="svelte-1srjamk"><span> </span> <i class="svelte-1srjamk"><!></i></button> <!>`,1),fb=U(`<p> </p>`),pb=U(`<section tabindex="0" class="svelte-1srjamk"><div></div></section>`);function mb(e,t){D(t,!0);let n=Sy(),{live:r}=n,i,a=j(0),o=!0,s=0,c=j(null),l=j(null),u=k(()=>B(l)??r.events.findLastIndex((e,t)=>d(t)));function d(e){let{kind:t,card:n}=r.events[e];return t===`play`&&!!n&&!!r.story[e]}la(()=>{B(a)&&o&&(i.scrollTop=i.scrollHeight)});var f=pb(),p=N(f);J(p,21,()=>r.story,Tl,(e,t,a)=>{var o=ol(),s=P(o),f=e=>{let o=k(()=>r.events[a]),s=k(()=>B(o).kind),f=k(()=>B(o).seat),p=k(()=>B(o).card);var m=ol(),h=P(m),g=e=>{var r=lb(),i=N(r);sg(N(i),{gallery:`characters`,get name(){return n.view.seats[B(f)].character}}),E(i);var a=I(i);E(r),L(e=>G(a,` ${e??``}`),[()=>xp(B(t))]),W(e,r)},_=e=>{let n=k(()=>ng(B(p))),r=k(()=>B(n).name);var o=db(),s=P(o),d=N(s),f=F(d,!0),m=I(d,2);sg(N(m),{gallery:`cards`,get name(){return B(r)}}),E(m),E(s);var h=I(s,2),g=e=>{var t=ub(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`help-${B(r)}`)]),W(e,t)};K(h,e=>{B(c)===a&&e(g)}),L(e=>{X(s,`tabindex`,a===B(u)?0:-1),X(s,`aria-expanded`,B(c)===a),G(f,e)},[()=>xp(B(t))]),Sc(`focus`,s,()=>M(l,a,!0)),Sc(`blur`,s,()=>M(l,null)),V(`keydown`,s,e=>a2(e,i)),V(`click`,s,()=>M(c,B(c)===a?null:a,!0)),W(e,o)},v=k(()=>B(p)&&d(a)),y=e=>{var n=fb(),r=F(n,!0);L(e=>{Y(n,1,q(B(s)),`svelte-1srjamk`),G(r,e)},[()=>xp(B(t))]),W(e,n)};K(h,e=>{B(s)===`turn`&&B(f)!==void 0?e(g):B(v)?e(_,1):e(y,-1)}),W(e,m)};K(s,e=>{B(t)&&e(f)}),W(e,o)}),E(p),E(f),dd(f,e=>i=e,()=>i),L(e=>X(f,`aria-label`,e),[()=>Z(`table-log`)]),Sc(`scroll`,f,function(){o=i.scrollHeight-i.scrollTop-i.clientHeight<40||o&&i.scrollTop>=s,s=i.scrollTop}),ld(p,`clientHeight`,e=>M(a,e)),W(e,f),O()}H([`keydown`,`click`]);var hb=U(`<li class="svelte-1ab5gbf"><!> <p class="svelte-1ab5gbf"><b class="svelte-1ab5gbf"> </b> </p></li>`),gb=U(`<ul class="svelte-1ab5gbf"></ul>`);function _b(e,t){D(t,!0);var n=gb();J(n,21,()=>t.cards,Tl,(e,t)=>{var n=hb(),r=N(n);hg(r,{get card(){return B(t)}});var i=I(r,2),a=N(i),o=F(a,!0),s=I(a,1,!0);E(i),E(n),L((e,t)=>{G(o,e),G(s,t)},[()=>rg(B(t)),()=>Z(`help-${ng(B(t)).name}`)]),W(e,n)}),E(n),W(e,n),O()}var vb=U(`<button><span class="svelte-1c2g9wr"><!></span> </button>`),yb=U(`<div role="group" class="svelte-1c2g9wr"></div>`);function bb(e,t){D(t,!0);let n=[`deputy`,`outlaw`,`renegade`],r=Sy(),i=k(()=>r.markOf(t.seat));var a=yb();J(a,20,()=>n,e=>e,(e,n)=>{var a=vb(),o=N(a);sg(N(o),{gallery:`roles`,get name(){return n}}),E(o);var s=I(o);E(a),L(e=>{Y(a,1,`button ${B(i)===n?`primary`:`quiet`}`,`svelte-1c2g9wr`),X(a,`aria-pressed`,B(i)===n),G(s,` ${e??``}`)},[()=>Z(`name-${n}`)]),V(`click`,a,()=>r.live.mark(t.seat,B(i)===n?null:n)),W(e,a)}),E(a),L(e=>X(a,`aria-label`,e),[()=>Z(`table-suspect`)]),W(e,a),O()}H([`click`]);var xb=U(`<b> </b>`),Sb=U(`<p class="muted svelte-1y3q9ml"> </p>`),Cb=U(`<li class="svelte-1y3q9ml"><!> </li> <li class="svelte-1y3q9ml"><!> </li>`,1),wb=U(`<li class="svelte-1y3q9ml"><!> </li>`),Tb=U(`<h3 class="svelte-1y3q9ml"> </h3> <div class="pictured svelte-1y3q9ml"><span class="svelte-1y3q9ml"><!></span> <p class="svelte-1y3q9ml"> </p></div>`,1),Eb=U(`<h3 class="svelte-1y3q9ml"> <small class="svelte-1y3q9ml"> </small></h3> <!>`,1),e8=U(`<h3 class="svelte-1y3q9ml"> </h3> <!>`,1),t8=U(`<button class="button svelte-1y3q9ml"><!> </button>`),n8=U(`<div class="character svelte-1y3q9ml"><span class="portrait svelte-1y3q9ml"><!></span> <div><!> <p class="svelte-1y3q9ml"> </p> <!> <p class="life svelte-1y3q9ml"><!> </p></div></div> <ul class="svelte-1y3q9ml"><!> <!> <!></ul> <!> <!> <!> <!>`,1);function r8(e,t){D(t,!0);let n=Sy(),r=k(()=>n.view.seats[t.seat]),i=k(()=>n.state.sitters[t.seat]),a=k(()=>n.roleOf(t.seat)),o=k(()=>e6(n,t.seat)),s=k(()=>t.seat===n.me),c=k(()=>B(r).table.every(e=>tg(ng(e).name).range===null)),l=k(()=>B(s)&&n.intent.obstacle(null,null)),u=k(()=>n.state.you?.host&&B(i).kind===`person`&&!B(i).covered&&!B(s)&&!n.over);var d=n8(),f=P(d),p=N(f);sg(N(p),{gallery:`characters`,get name(){return B(r).character}}),E(p);var m=I(p,2),h=N(m),g=e=>{var t=xb(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`name-${B(r).character}`)]),W(e,t)};K(h,e=>{B(i).name&&e(g)});var _=I(h,2),v=F(_,!0),y=I(_,2),b=e=>{var t=Sb(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`table-refusal`,{reason:B(l)})]),W(e,t)};K(y,e=>{B(l)&&e(b)});var x=I(y,2),S=N(x);m4(S,{get life(){return B(r).life},get most(){return B(r).max_life}});var C=I(S);E(x),E(m),E(f);var ee=I(f,2),te=N(ee),ne=e=>{var t=Cb(),n=P(t),i=N(n);Q(i,{name:`hand`});var a=I(i,1,!0);E(n);var o=I(n,2),s=N(o);Q(s,{name:`sight`});var c=I(s,1,!0);E(o),L((e,t)=>{G(a,e),G(c,t)},[()=>Z(`table-hand-size`,{count:B(r).hand_size}),()=>Z(`table-range`,{range:B(r).reach})]),W(e,t)};K(te,e=>{B(r).alive&&e(ne)});var re=I(te,2),ie=e=>{var t=wb(),n=N(t);Q(n,{name:`distance`});var i=I(n,1,!0);E(t),L(e=>G(i,e),[()=>Z(`table-distance`,{distance:B(r).distance})]),W(e,t)};K(re,e=>{B(r).distance&&!B(s)&&e(ie)});var ae=I(re,2),oe=e=>{var t=wb(),n=N(t);Q(n,{get name(){return B(o)}});var r=I(n,1,!0);E(t),L(e=>G(r,e),[()=>Z(`table-${B(o)}`)]),W(e,t)};K(ae,e=>{B(o)&&e(oe)}),E(ee);var se=I(ee,2),ce=e=>{var t=Tb(),n=P(t),r=F(n,!0),i=I(n,2),o=N(i);sg(N(o),{gallery:`roles`,get name(){return B(a)}}),E(o);var s=F(I(o,2),!0);E(i),L((e,t)=>{G(r,e),G(s,t)},[()=>Z(`name-${B(a)}`),()=>Z(`help-${B(a)}`)]),W(e,t)},le=e=>{var n=Eb(),r=P(n),i=N(r),a=F(I(i),!0);E(r),bb(I(r,2),{get seat(){return t.seat}}),L((e,t)=>{G(i,`${e??``} `),G(a,t)},[()=>Z(`table-suspect`),()=>Z(`table-suspect-private`)]),W(e,n)};K(se,e=>{B(a)?e(ce):n.state.you&&!n.roleCovered&&e(le,1)});var ue=I(se,2),de=e=>{var t=e8(),n=P(t),i=F(n,!0);_b(I(n,2),{get cards(){return B(r).table}}),L(e=>G(i,e),[()=>Z(`table-in-play`)]),W(e,t)};K(ue,e=>{B(r).table.length&&e(de)});var fe=I(ue,2),pe=e=>{var t=Tb(),n=P(t),r=F(n,!0),i=I(n,2),a=N(i);sg(N(a),{gallery:`cards`,name:`colt`}),E(a);var o=F(I(a,2),!0);E(i),L((e,t)=>{G(r,e),G(o,t)},[()=>Z(`table-colt`),()=>Z(`table-colt-help`)]),W(e,t)};K(fe,e=>{B(c)&&B(r).alive&&e(pe)});var me=I(fe,2),he=e=>{var r=t8(),i=N(r);Q(i,{name:`bot`});var a=I(i,1,!0);E(r),L(e=>G(a,e),[()=>Z(`table-cover-seat`)]),V(`click`,r,()=>n.live.cover(t.seat)),W(e,r)};K(me,e=>{B(u)&&B(r).alive&&e(he)}),L((e,t)=>{G(v,e),G(C,` ${t??``}`)},[()=>Z(`help-${B(r).character}`),()=>B(r).alive?Z(`table-life`,{life:Math.max(0,B(r).life),most:B(r).max_life}):Z(`table-out`)]),W(e,d),O()}H([`click`]);var i8=U(`<p class="svelte-4ao47l"> </p> <div class="answers svelte-4ao47l"><button class="button primary svelte-4ao47l"> </button> <button class="button danger svelte-4ao47l" data-testid="confirm"> </button></div>`,1),a8=U(`<p class="muted svelte-4ao47l"> </p> <!>`,1),o8=U(`<div class="tall svelte-4ao47l"><!></div>`);function s8(e,t){D(t,!0);let n=Sy(),{intent:r}=n,i=k(()=>n.sheet),a=()=>n.sheet=null,o=()=>r.doubted=null;la(()=>{B(i)?.kind===`aside`&&(n.asked||!n.view.aside.length)&&a()});var s=ol(),c=P(s),l=e=>{{let t=k(()=>Z(`table-sure`));Ch(e,{get title(){return B(t)},onclose:o,children:(e,t)=>{var n=i8(),i=P(n),a=F(i,!0),s=I(i,2),c=N(s),l=F(c,!0),u=I(c,2),d=F(u,!0);E(s),L((e,t,n)=>{G(a,e),G(l,t),G(d,n)},[()=>xp(r.doubted.warning),()=>Z(`table-go-back`),()=>xp(r.doubted.label)]),V(`click`,c,o),V(`click`,u,()=>r.doubted&&r.commit(r.doubted)),W(e,n)},$$slots:{default:!0}})}},u=e=>{{let t=k(()=>n.nameOf(B(i).seat));Ch(e,{get title(){return B(t)},onclose:a,children:(e,t)=>{r8(e,{get seat(){return B(i).seat}})},$$slots:{default:!0}})}},d=e=>{{let t=k(()=>Z(`table-discard-pile`));Ch(e,{get title(){return B(t)},onclose:a,children:(e,t)=>{var r=a8(),i=P(r),a=F(i,!0);_b(I(i,2),{get cards(){return n.view.discard}}),L(e=>G(a,e),[()=>Z(`table-discard-count`,{count:n.view.discard.length})]),W(e,r)},$$slots:{default:!0}})}},f=e=>{{let t=k(()=>Z(`table-on-offer`));Ch(e,{get title(){return B(t)},onclose:a,children:(e,t)=>{_b(e,{get cards(){return n.view.aside}})},$$slots:{default:!0}})}},p=e=>{{let t=k(()=>Z(`table-log`));Ch(e,{get title(){return B(t)},onclose:a,children:(e,t)=>{var n=o8();mb(N(n),{}),E(n),W(e,n)},$$slots:{default:!0}})}},m=e=>{{let t=k(()=>Z(`table-menu`));Ch(e,{get title(){return B(t)},onclose:a,children:(e,t)=>{cb(e,{get live(){return n.live}})},$$slots:{default:!0}})}},h=e=>{{let t=k(()=>Z(`table-chat`));Ch(e,{get title(){return B(t)},onclose:a,children:(e,t)=>{var r=o8();i1(N(r),{get live(){return n.live}}),E(r),W(e,r)},$$slots:{default:!0}})}};K(c,e=>{r.doubted?.warning?e(l):B(i)?.kind===`seat`?e(u,1):B(i)?.kind===`discard`?e(d,2):B(i)?.kind===`aside`?e(f,3):B(i)?.kind===`log`?e(p,4):B(i)?.kind===`menu`?e(m,5):B(i)?.kind===`chat`&&e(h,6)}),W(e,s),O()}H([`click`]);var c8=U(`<!> `,1),l8=U(`<span class="svelte-17fq3d9"> </span>`),u8=U(`<button><!></button>`);function d8(e,t){D(t,!0);let n=Sy(),r=k(()=>ih.findIndex(({delay:e})=>n.state.options.bot_delay>=e)),i=k(()=>ih.at(B(r)).name),a=k(()=>ih[(B(r)+1)%ih.length]),o=k(()=>Z(`table-pace`,{pace:Z(`pace-${B(i)}`)}));var s=u8(),c=N(s),l=e=>{var t=c8(),n=P(t);Q(n,{name:`pace`});var r=I(n,1,!0);L(()=>G(r,B(o))),W(e,t)},u=e=>{var t=l8(),n=F(t,!0);L(e=>G(n,e),[()=>Z(`table-pace-short`,{pace:B(i)})]),W(e,t)};K(c,e=>{t.worded?e(l):e(u,-1)}),E(s),L(()=>{Y(s,1,q([`button`,{icon:!t.worded}])),X(s,`aria-label`,B(o)),X(s,`title`,B(o))}),V(`click`,s,()=>n.live.setOptions({bot_delay:B(a).delay})),W(e,s),O()}H([`click`]);var f8=U(`<button class="caption svelte-lmju1y"><span class="visually-hidden"> </span> <i class="svelte-lmju1y"><!></i> <!></button>`),p8=U(`<b class="svelte-lmju1y"> </b>`),m8=U(`<button class="button icon"><!> <!></button>`),h8=U(`<header class="svelte-lmju1y"><!> <!> <!> <button class="button icon"><!></button></header>`);function g8(e,t){D(t,!0);let n=md(t,`caption`,3,!1),r=Sy(),i=k(()=>r.state.sitters.some(({kind:e,covered:t})=>e===`bot`||t)),a=j(Cr(r.live.chat.length)),o=k(()=>r.live.chat.length-B(a));la(()=>{r.sheet?.kind===`chat`&&M(a,r.live.chat.length,!0)});var s=h8(),c=N(s),l=e=>{var t=f8(),n=N(t),i=F(n,!0),a=I(n,2);Q(N(a),{name:`log`}),E(a),p3(I(a,2),{}),E(t),L(e=>G(i,e),[()=>Z(`table-log`)]),V(`click`,t,()=>r.sheet={kind:`log`}),W(e,t)};K(c,e=>{n()&&e(l)});var u=I(c,2),d=e=>{{let t=k(()=>!n());d8(e,{get worded(){return B(t)}})}};K(u,e=>{r.state.you?.host&&B(i)&&!r.over&&e(d)});var f=I(u,2),p=e=>{var t=m8(),n=N(t);Q(n,{name:`chat`});var i=I(n,2),a=e=>{var t=p8(),n=F(t,!0);L(()=>G(n,B(o))),W(e,t)};K(i,e=>{B(o)>0&&e(a)}),E(t),L(e=>X(t,`aria-label`,e),[()=>Z(`table-chat-button`,{unread:B(o)})]),V(`click`,t,()=>r.sheet={kind:`chat`}),W(e,t)};K(f,e=>{n()&&r.company&&e(p)});var m=I(f,2);Q(N(m),{name:`menu`}),E(m),E(s),L(e=>X(m,`aria-label`,e),[()=>Z(`table-menu`)]),V(`click`,m,()=>r.sheet={kind:`menu`}),W(e,s),O()}H([`click`]);var _8=U(`<div class="panel chat svelte-1rqrms6"><h2 class="svelte-1rqrms6"> </h2> <div><!></div></div>`),v8=U(`<aside class="svelte-1rqrms6"><!> <div class="panel log svelte-1rqrms6"><h2 class="svelte-1rqrms6"> </h2> <div><!></div></div> <!></aside>`);function y8(e,t){D(t,!0);let n=Sy();var r=v8(),i=N(r);g8(i,{});var a=I(i,2),o=N(a),s=F(o,!0),c=I(o,2);mb(N(c),{}),E(c),E(a);var l=I(a,2),u=e=>{var t=_8(),r=N(t),i=F(r,!0),a=I(r,2);i1(N(a),{get live(){return n.live}}),E(a),E(t),L(e=>G(i,e),[()=>Z(`table-chat`)]),W(e,t)};K(l,e=>{n.company&&e(u)}),E(r),L(e=>G(s,e),[()=>Z(`table-log`)]),W(e,r),O()}var b8=U(`<div class="bar svelte-kkg6qs"><!></div>`),x8=U(`<div class="ending svelte-kkg6qs"><!></div>`),S8=U(`<main><!> <div class="table svelte-kkg6qs"><!></div> <div class="dock svelte-kkg6qs"><!> <!></div> <!> <!> <!> <!> <!> <!></main>`);function C8(e,t){D(t,!0);let n=Cy(new xy(pc(()=>t.live))),{intent:r,director:i}=n,a=new Sv(`(min-width: 1100px) and (min-height: 560px)`),o=k(()=>n.state.version),s=j(!1),c=k(()=>n.over&&!i.busy&&!B(s));hd(()=>(function(e){for(let[t,n]of Object.entries(wh))t.startsWith(`../art/${e}/`)&&Object.assign(new Image,{fetchPriority:`low`,src:n})}(`cards`),i.start()));let l=!1;(function(e){return aa(`$effect.pre`),oa(0,e)})(()=>{B(o),pc(()=>{let e=n.me===null?null:n.view.seats[n.me].hand;(n.asked||l||!e?.includes(r.held?.card??``))&&r.clear(),n.asked&&n2(`[data-testid=prompt]`),l=n.asked})});function u(){M(s,!0),n2(`[data-testid=prompt]`)}var d=S8();Sc(`keydown`,Er,function(e){if(e.repeat&&e.key===`Enter`&&e.preventDefault(),!document.querySelector(`dialog[open]`)){if(e.key!==`Escape`)return i2(e);r.held&&document.querySelector(`[data-held]`)?.focus(),r.clear()}}),Sc(`click`,ei.body,function(e){e.composedPath().some(e=>e instanceof Element&&e.matches(`button, dialog`))||r.clear()});var f=N(d),p=e=>{var t=b8();g8(N(t),{caption:!0}),E(t),W(e,t)};K(f,e=>{a.current||e(p)});var m=I(f,2);rb(N(m),{get caption(){return a.current}}),E(m);var h=I(m,2),g=N(h);{let e=k(()=>B(s)?()=>M(s,!1):null);d4(g,{get onresults(){return B(e)}})}var _=I(g,2),v=e=>{h2(e,{get seat(){return n.me}})};K(_,e=>{n.me!==null&&e(v)}),E(h);var y=I(h,2),b=e=>{var t=x8();n3(N(t),{onclose:u}),E(t),W(e,t)};K(y,e=>{B(c)&&e(b)});var x=I(y,2),S=e=>{y8(e,{})};K(x,e=>{a.current&&e(S)});var C=I(x,2);C4(C,{});var ee=I(C,2);s8(ee,{});var te=I(ee,2);a3(te,{}),s3(I(te,2),{}),E(d),L(()=>{Y(d,1,q([`screen`,{roomy:a.current,watching:n.me===null}]),`svelte-kkg6qs`),m.inert=B(c),h.inert=B(c)}),W(e,d),O()}var w8=U(`<div popover="manual" role="alert" data-testid="link-lost" class="svelte-12t0rj0"><!> <span><b> </b> </span></div>`);function T8(e,t){D(t,!0);var n=w8(),r=N(n);Q(r,{name:`away`});var i=I(r,2),a=N(i),o=F(a,!0),s=I(a);E(i),E(n),pu(n,()=>e=>e.showPopover?.()),L((e,t)=>{G(o,e),G(s,` ${t??``}`)},[()=>Z(`link-lost`),()=>Z(`link-lost-help`)]),W(e,n),O()}var E8=U(`<p role="status" class="svelte-1f7jbhr"> </p>`);function ex(e,t){D(t,!0);var n=E8(),r=F(n,!0);L(e=>G(r,e),[()=>Z(`finding-table`)]),W(e,n),O()}var tx=U(`<button class="button primary"> </button>`),nx=U(`<!> <!>`,1);function rx(e,t){D(t,!0);let n=new E_(pc(()=>t.id));n.token&&bm(n.id),gd(()=>n.close());let r=k(()=>n.state),i=k(()=>!n.problem&&B(r)?.you&&B(r).view?.decision?.seat===B(r).you.seat);function a(e){console.error(e)}var o=ol();fu(`3um416`,e=>{ha(e=>{ei.title=e??``},[()=>Z(B(i)?`title-asked`:`title`)])});var s=P(o),c=e=>{{let t=k(()=>Z(`gone-table`)),n=k(()=>Z(`gone-table-help`));v_(e,{get title(){return B(t)},get text(){return B(n)}})}},l=e=>{{let t=k(()=>Z(`gone-seat`)),n=k(()=>Z(B(r)?.view?`gone-seat-moved`:`gone-seat-removed`));v_(e,{get title(){return B(t)},get text(){return B(n)},children:(e,t)=>{var n=tx(),r=F(n,!0);L(e=>G(r,e),[()=>Z(`gone-seat-watch`)]),V(`click`,n,function(...e){Tm?.apply(this,e)}),W(e,n)},$$slots:{default:!0}})}},u=e=>{{let t=k(()=>Z(`stopped`)),n=k(()=>Z(`stopped-help`));v_(e,{get title(){return B(t)},get text(){return B(n)},children:(e,t)=>{var n=tx(),r=F(n,!0);L(e=>G(r,e),[()=>Z(`stopped-retry`)]),V(`click`,n,function(...e){Tm?.apply(this,e)}),W(e,n)},$$slots:{default:!0}})}},d=e=>{{let t=k(()=>Z(`refused`));v_(e,{get title(){return B(t)},get text(){return n.problem.message}})}},f=e=>{var t=nx(),i=P(t);(function(e,t,n,r){ul=!0,new dl(e,t,n,r)})(i,{onerror:a,failed:e=>{{let t=k(()=>Z(`crashed`)),n=k(()=>Z(`crashed-help`));v_(e,{get title(){return B(t)},get text(){return B(n)},children:(e,t)=>{var n=tx(),r=F(n,!0);L(e=>G(r,e),[()=>Z(`crashed-retry`)]),V(`click`,n,function(...e){Tm?.apply(this,e)}),W(e,n)},$$slots:{default:!0}})}}},e=>{var t=ol(),i=P(t),a=e=>{ex(e,{})},o=e=>{C8(e,{get live(){return n}})},s=e=>{vv(e,{get live(){return n},get table(){return B(r)}})};K(i,e=>{B(r)?B(r).view?e(o,1):e(s,-1):e(a)}),W(e,t)});var o=I(i,2),s=e=>{T8(e,{})};K(o,e=>{n.link===`lost`&&e(s)}),W(e,t)};K(s,e=>{n.problem?.error===`no-table`?e(c):n.problem?.error===`bad-token`?e(l,1):B(r)?.status===`stopped`||n.problem?.error===`stopped`?e(u,2):n.problem?e(d,3):e(f,-1)}),W(e,o),O()}H([`click`]);var ix=U(`<button class="button primary"> </button> <button class="button"> </button>`,1);function ax(e,t){D(t,!0);let n=pc(()=>vm(t.id))!==null,r=j(Cr(function(){let e=new URLSearchParams(location.hash.slice(1)).get(`move`);return e&&history.replaceState(null,``,location.pathname),e}()));async function i(){B(r)&&await g_(t.id,B(r)),M(r,null)}hd(()=>{n||i()});var a=ol(),o=P(a),s=e=>{rx(e,{get id(){return t.id}})},c=e=>{{let t=k(()=>Z(`claim-seated`)),n=k(()=>Z(`claim-seated-help`));v_(e,{get title(){return B(t)},get text(){return B(n)},children:(e,t)=>{var n=ix(),a=P(n),o=F(a,!0),s=I(a,2),c=F(s,!0);L((e,t)=>{G(o,e),G(c,t)},[()=>Z(`claim-keep`),()=>Z(`claim-swap`)]),V(`click`,a,()=>M(r,null)),V(`click`,s,i),W(e,n)},$$slots:{default:!0}})}},l=e=>{ex(e,{})};K(o,e=>{B(r)?n?e(c,1):e(l,-1):e(s)}),W(e,a),O()}H([`click`]);var ox=U(`<p data-testid="toast" class="svelte-19u1isq"> </p>`),sx=U(`<div popover="manual" role="alert" class="svelte-19u1isq"></div>`);function cx(e,t){D(t,!0);var n=ol();_l(P(n),()=>gm.at(-1),e=>{var t=ol(),n=P(t),r=e=>{var t=sx();J(t,20,()=>gm,e=>e,(e,t)=>{var n=ox(),r=F(n,!0);L(()=>G(r,t)),W(e,n)}),E(t),pu(t,()=>e=>e.showPopover?.()),W(e,t)};K(n,e=>{gm.length&&e(r)}),W(e,t)}),W(e,n),O()}var lx=U(`<!> <!>`,1);function ux(e,t){D(t,!0);var n=lx(),r=P(n);_l(r,()=>Cm.visit,e=>{var t=ol(),n=P(t),r=e=>{ax(e,{get id(){return Cm.table}})},i=e=>{m_(e,{})};K(n,e=>{Cm.table?e(r):e(i,-1)}),W(e,t)}),cx(I(r,2),{}),W(e,n),O()}(async function(){(await nm(`GET`,`seats`).catch(()=>[])).forEach(({table:e,token:t},n)=>{vm(e)||(fm(`token:${e}`,t),fm(`visit:${e}`,String(Date.now()-n)))})})().then(()=>function(e,t){return fl(e,t)}(ux,{target:document.getElementById(`app`)}));