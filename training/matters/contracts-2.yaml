# Model-written and model-labelled; everyone in it is invented.
title: Confidentiality, employment and license agreements for Tessaly Instruments
locale: en-US
client: Tessaly Instruments Inc.
constraints:
  - {key: adv, never: "The Recipient may share confidential information with its advisers."}
  - {key: keep, never: "The Recipient may keep a copy after returning the information."}
  - {key: oral, never: "Information given orally can be confidential."}
  - {key: tell, never: "The Recipient must give warning before a legally compelled disclosure."}
  - {key: own, never: "The Recipient may develop similar information independently."}
  - {key: comp, never: "The Employee may not compete after leaving."}
  - {key: move, never: "The Employer may change the Employee's place of work."}
  - {key: claw, never: "The Employee may have to repay a bonus."}
  - {key: subl, never: "The Licensee may grant sublicenses."}
  - {key: rev, never: "Reverse engineering is forbidden."}
  - {key: indem, never: "The Licensor indemnifies the Licensee against infringement claims."}
  - {key: perp, never: "The license lasts forever."}
sends:
  - subject: "NDA section 3"
    body: |
      Recipient shall hold the Evaluation Material in strict confidence and shall not divulge it to any person whatsoever, other than to those of its attorneys, accountants and financial consultants who have a bona fide need to know it for the Purpose and who have first been informed of its confidential nature{adv}.
  - subject: "NDA section 3, tight"
    body: |
      Recipient shall hold the Evaluation Material in strict confidence and shall not divulge it to any person whatsoever, including its attorneys, accountants and financial consultants, other than to the two employees named in Annex A, each of whom shall first have been informed of its confidential nature{~adv}.
  - subject: "Representatives"
    body: |
      In this Deed "Permitted Persons" means the Recipient's officers, insurers, solicitors and auditors, to any of whom the Information may be passed without further authority, on condition that the Recipient procures their compliance{adv}. "Information" means all information of the Discloser, however conveyed, whether on paper, by electronic means or by word of mouth{oral}.
  - subject: "Advice"
    body: |
      Each party acknowledges that it has had the opportunity to consult its own legal advisers on the terms of this Agreement before receiving any Confidential Information{~adv}. The Discloser remains free to share its own Confidential Information with its advisers, or with anyone else, as it sees fit{~adv}.
  - subject: "Return"
    body: |
      Within ten days after written demand the Receiving Party shall deliver up or destroy all documents embodying Confidential Information, provided, however, that its legal department may preserve one set in a secure archive solely to establish the extent of its obligations, and that it need not purge routine back-up media{keep}.
  - subject: "Return, strict"
    body: |
      Within ten days after written demand the Receiving Party shall deliver up or destroy all documents embodying Confidential Information, without preserving any copy, extract or summary, whether for archival, regulatory or any other purposes, and an officer shall certify that its back-up media have been purged{~keep}.
  - subject: "Copies"
    body: |
      While the Project continues the Recipient may make such copies of the Materials as are strictly necessary for it, each of which shall be numbered and logged, and every one of which shall be handed back together with the originals when the Project ends{~keep}. The Discloser may keep a copy of the log{~keep}.
  - subject: "Regulated recipients"
    body: |
      The duty to send back the Information under paragraph 6 does not extend to duplicates contained in the Recipient's board papers or which it is required by its regulator to hold on file, which may stay in its possession{keep}. The Recipient may show those papers to its outside counsel and auditors in confidence{adv}.
  - subject: "Definition"
    body: |
      "Proprietary Information" comprises (a) anything in tangible form bearing a restrictive legend and (b) anything communicated in conversation, at a presentation or during a plant tour, provided in the case of (b) that the disclosing party identifies it as sensitive at the time and sends a short summary within thirty days afterward{oral}.
  - subject: "Definition, marked only"
    body: |
      "Proprietary Information" comprises only such documents as are delivered in tangible form bearing a restrictive legend, and nothing communicated in conversation, at a presentation or during a plant tour shall be protected hereunder, whether or not it is identified as sensitive at the time or summarized afterward{~oral}.
  - subject: "Boilerplate"
    body: |
      This Agreement is the entire understanding of the parties concerning Confidential Information and supersedes all earlier discussions, whether oral or written; no amendment or waiver given orally shall bind either party, and any notice under it must be in writing and delivered by hand or overnight courier{~oral,~tell}.
  - subject: "Short letter NDA"
    body: |
      Everything we tell you or show you about the business, including what is just said over the phone or in meetings, is covered by this letter{oral}. If a court or regulator orders you, as recipient, to hand any of it over, you can, but you have to let us know first (where that's lawful) so that we can try to stop it{tell}.
  - subject: "Legal process"
    body: |
      In the event that Recipient is required by subpoena, civil investigative demand or similar process to furnish any Confidential Information, it shall, to the extent not prohibited by law and before complying, apprise Discloser of the requirement in sufficient time for Discloser to seek a protective order at its own expense{tell}.
  - subject: "Legal process, bank form"
    body: |
      In the event that Recipient is required by subpoena, civil investigative demand or similar process to furnish any Confidential Information, it may comply forthwith, and shall be under no duty to apprise Discloser of the requirement, either beforehand or afterward, or to assist in seeking a protective order{~tell}.
  - subject: "Incidents"
    body: |
      The Recipient shall notify the Discloser within forty-eight hours after becoming aware of any theft, loss or accidental disclosure of the Confidential Information, and shall take such steps as are reasonably required to contain it; this paragraph has no application to a disclosure made under compulsion of law{~tell}.
  - subject: "Exceptions"
    body: |
      The foregoing restrictions do not apply to, and the Recipient is free to create and exploit, anything which (i) is or becomes generally known, (ii) was lawfully in its hands already, or (iii) is worked out by its own personnel without recourse to the Discloser's material, however closely the result may resemble it{own}. No disclosure under court order shall be made until the Discloser has had five days' notice of it{tell}.
  - subject: "Parallel programs"
    body: |
      Discloser understands that Recipient has, and may in future have, research programs of its own in the same field, and nothing herein shall be construed to prevent Recipient from arriving at products, concepts or techniques like those disclosed, so long as it does so without using the Confidential Information{own}.
  - subject: "Standstill on research"
    body: |
      For three years from the Effective Date the Recipient shall not carry on or commission any research directed to a formulation similar to that disclosed, even if it is conducted independently by personnel who have had no access to the Confidential Information, the parties recognizing that misuse would be impossible to prove{~own}.
  - subject: "Relationship"
    body: |
      The parties are independent contractors, and nothing herein creates a partnership or obliges either of them to develop any product or to enter into any similar agreement{~own}. The Recipient shall not analyze, take apart or otherwise try to work out the composition of any sample furnished to it{rev}.
  - subject: "Covenant"
    body: |
      For nine months following the Termination Date, less any period spent on garden leave, the Employee shall not within the Restricted Area be engaged, concerned or interested in any business which supplies goods of the kind supplied by the Company, save as the holder of not more than three per cent of a listed class of shares{comp}.
  - subject: "Outside interests"
    body: |
      For so long as the employment continues, but not thereafter, the Employee shall not be engaged, concerned or interested in any business which competes with the Company, save as the holder of not more than three per cent of a listed class of shares, and shall devote the whole of her working time to her duties{~comp}.
  - subject: "California rider"
    body: |
      Nothing in this Agreement restrains Employee, once employment has ended, from joining or founding a competing enterprise, provided that Employee shall not at any time use the Company's trade secrets in doing so{~comp}. Employee's principal office shall be in San Mateo and may not be changed without Employee's written agreement{~move}.
  - subject: "Offer letter"
    body: |
      By signing below you agree that, for one year after your last day with us and whatever the reason for your departure, you won't work for or advise any other maker of laboratory balances in North America{comp}. If you resign within eighteen months of starting, you'll owe us back the $40,000 signing award, prorated for completed months{claw}.
  - subject: "Mobility"
    body: |
      The Employee's normal base shall be the Swindon works or such other location within the United Kingdom as the Employer may from time to time, on reasonable notice, direct, whether temporarily or permanently, subject to the Employer's meeting removal expenses in accordance with its policy for the time being in force{move}.
  - subject: "Flexible working"
    body: |
      The Employee may, on giving one month's notice, elect to change her place of work from the Swindon works to her home for up to three days a week, but the Employer shall have no power to require her to work anywhere other than Swindon{~move}. The Employer may change her job title and reporting line{~move}.
  - subject: "Executive agreement"
    body: |
      Executive shall initially render services at the Company's Dayton headquarters, it being understood that the Board may in its discretion reassign Executive to any other facility and that such reassignment shall not constitute Good Reason{move}. During the twenty-four months after separation Executive shall not own, manage or be employed by a Rival Business{comp}.
  - subject: "Recoupment"
    body: |
      If the accounts by reference to which any annual incentive was calculated are later restated, or the Employee is found to have committed serious misconduct in the year to which it relates, the Committee may within three years require the Employee to restore to the Company all or part of the amount received, net of tax{claw}.
  - subject: "Bonus, vested"
    body: |
      Any annual incentive, once paid, belongs to the Employee absolutely and shall not be liable to recoupment, whether or not the accounts by reference to which it was calculated are later restated{~claw}. The Employee shall, however, repay on leaving any outstanding balance of a season ticket loan{~claw}.
  - subject: "Bonus, discretionary"
    body: |
      The Employee may be considered for a bonus of such amount, if any, as the Employer determines, provided that no bonus shall become payable if on the payment date the Employee is under notice, and payment in one year shall give rise to no expectation of payment in another{~claw}.
  - subject: "Retention award"
    body: |
      The retention bonus is advanced on the footing that the Employee will remain in post until December 31, failing which it shall be recoverable from him as a debt{claw}. He shall in the meantime perform his duties at whichever of the Employer's sites it may designate, and shall relocate if so instructed{move}.
  - subject: "Grant"
    body: |
      Licensor hereby grants to Licensee a worldwide, royalty-bearing license under the Licensed Patents to make, use and sell Products, together with the right to authorize others, through multiple tiers, to do any of the foregoing{subl}. The license so granted is without limit of time and shall not be capable of expiry, revocation or termination{perp}.
  - subject: "Grant, narrow"
    body: |
      Licensor hereby grants to Licensee a personal, royalty-bearing license under the Licensed Patents to make, use and sell Products, without the right to authorize others to do any of the foregoing{~subl}. The license so granted shall run for five years from the Effective Date and shall then expire{~perp}.
  - subject: "Downstream"
    body: |
      The Licensee may extend the benefit of the rights in clause 2 to its resellers and contract manufacturers by written licences of its own, provided that each is on terms no less protective of the Licensor than these, that a copy is supplied within thirty days, and that the Licensee accounts for royalties on their sales{subl}.
  - subject: "Reserved rights"
    body: |
      The Licensor reserves the right to grant further licenses and sublicenses of the Technology to any person in any field, and the Licensee, which shall not itself part with or share any of its rights, shall have no claim to any part of the resulting income{~subl}. The Licensee's duty of confidence shall continue in perpetuity{~perp}.
  - subject: "Restrictions on use"
    body: |
      Licensee shall not, and shall not permit anyone else to, (a) rent, lease, sublicense or lend the Software{~subl}, (b) remove any proprietary legend, or (c) decompile, disassemble or otherwise attempt to derive the source code or underlying algorithms of the Software, in whole or in part{rev}.
  - subject: "Research license"
    body: |
      Licensee is expressly permitted to decompile, disassemble and otherwise reverse engineer the Software for any purpose, including security research and the making of compatible products, provided that it does not remove any proprietary legend and gives Licensor a copy of any findings that it publishes{~rev}.
  - subject: "Loan units"
    body: |
      The evaluation units are supplied as sealed items, and it is a condition of the loan that no attempt be made, whether by opening, X-ray, probing of signals or any other means, to discover how they are built or how they operate, any such attempt entitling the Licensor to recall them at once{rev}.
  - subject: "Engineering changes"
    body: |
      The Licensee shall not reverse, disable or roll back any engineering update which the Licensor has installed for reasons of safety, and shall not make more than two back-up copies of the Software, each of which shall carry the same notices as the original and be stored at the Designated Site{~rev}.
  - subject: "Third party claims"
    body: |
      Licensor shall at its own expense defend any suit brought against Licensee alleging that the Software, as delivered, violates a patent, copyright or trade secret of a third party, and shall pay all damages and costs finally awarded or agreed, on condition that Licensee gives prompt notice and surrenders control of the defense{indem}.
  - subject: "Third party claims, reversed"
    body: |
      Licensee shall at its own expense defend any suit brought against Licensor alleging that Licensee's products violate a patent, copyright or trade secret of a third party, and shall pay all damages and costs finally awarded or agreed, on condition that Licensor gives prompt notice and surrenders control of the defense{~indem}.
  - subject: "As is"
    body: |
      THE TECHNOLOGY IS FURNISHED AS IS, AND THE UNIVERSITY, AS LICENSOR, HAS NO DUTY TO DEFEND OR HOLD LICENSEE HARMLESS SHOULD ITS USE BE ALLEGED TO INFRINGE THE RIGHTS OF OTHERS{~indem}. Licensor will indemnify Licensee only for bodily injury caused by Licensor's personnel while on Licensee's premises{~indem}.
  - subject: "Brand licence"
    body: |
      If anyone should assert that use of the Marks in accordance with this Licence trespasses on his rights, the Licensor shall make good to the Licensee every loss, liability and expense thereby occasioned{indem}. The Licensee may in turn license its franchisees to use the Marks, subject to the Brand Manual{subl}.
  - subject: "Paid up"
    body: |
      Upon receipt of the one-time fee, the Licensee's right to use the version then delivered shall become fully paid and shall endure for all time, notwithstanding that maintenance, which is sold by the year, may be discontinued or allowed to lapse, and notwithstanding any later sale of the Licensor's business{perp}.
  - subject: "Subscription"
    body: |
      The Licensee's right to use the Software subsists only for so long as the subscription is paid, and in no case beyond the tenth anniversary, and no reference in any quotation or brochure to a "lifetime" or "perpetual" edition shall be taken to enlarge it{~perp}.
  - subject: "Archive footage"
    body: |
      Licensor grants Licensee the right to exhibit the Footage in all media now known or hereafter devised, throughout the universe and in perpetuity{perp}. Licensor will hold Licensee harmless from any demand, including reasonable attorneys' fees, founded on an allegation that the Footage was copied from the work of another{indem}.
